package jobcon.druaga;

/** An entry in the game's queue of deeds. */
record Deed(int what, int subject, int detail) {
    Deed(String what, String subject, int detail) {
        this(Names.constant(what), Names.constant(subject), detail);
    }

    static Deed queued(Game game, int index) {
        return new Deed(
                game.value("deeds.what[" + index + "]"),
                game.value("deeds.subject[" + index + "]"),
                game.value("deeds.detail[" + index + "]"));
    }

    boolean is(String name) {
        return what == Names.constant(name);
    }

    boolean is(String name, String kind) {
        return is(name) && subject == Names.constant(kind);
    }
}
