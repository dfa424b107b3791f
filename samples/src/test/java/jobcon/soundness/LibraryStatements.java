package jobcon.soundness;

/** Writes calls of the standard library's procs and macros. */
final class LibraryStatements {
    /** The bytes of a job's stack to leave for one: its call, and what a macro may push around it. */
    static final int STACK = 6;

    private final Draft draft;

    LibraryStatements(Draft draft) {
        this.draft = draft;
    }

    void call() {
        LibraryFile library = draft.plan.library;
        if (library.uses.isEmpty()) {
            return;
        }
        LibraryFile.Use use = draft.dice.pick(library.uses);
        if (!draft.owner.covers(use.owner()) || !draft.fits(STACK)) {
            return;
        }
        draft.provide(use.needs());
        if (draft.dice.makes(Mistake.GROUP_MEMBER_WITHOUT_BOX)) {
            draft.emit("spawn missile", "set_box 0, 0, 8, 8", "mov b, " + draft.dice.pick(4, 5), "call touching");
        } else {
            draft.emit(use.statement());
        }
        draft.reach(STACK);
        draft.known = draft.known.without(use.spoils() | Known.FLAGS).with(use.gives());
    }
}
