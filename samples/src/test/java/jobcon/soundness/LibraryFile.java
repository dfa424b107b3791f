package jobcon.soundness;

import static jobcon.soundness.Known.A;
import static jobcon.soundness.Known.B;
import static jobcon.soundness.Known.C;
import static jobcon.soundness.Known.X;
import static jobcon.soundness.Known.Y;
import static jobcon.soundness.Owner.ANYONE;

import java.util.List;
import java.util.Locale;

/** The file of the standard library that a program includes, and its calls as the manual describes them. */
enum LibraryFile {
    NONE(""),
    TEXT(
            "",
            new Use("print 1, 1, \"HI\"", ANYONE, 0, Y, A | B | X),
            new Use("print_number 2, 3, [words]", ANYONE, 0, Y, A | B | X),
            new Use("text_at 4, 4\ncall text_char", ANYONE, B, Y, 0),
            new Use("erase 0, 1, 4", ANYONE, 0, 0, 0)),
    RANDOM(
            "",
            new Use("random_between -3, 9", ANYONE, 0, A | B, 0),
            new Use("call random_below", ANYONE, A | B, A | B, 0),
            new Use("mov x, buffer\nmov d, 3\ncall shuffle", ANYONE, 0, X, A | B | Y)),
    ANGLE(
            "",
            new Use("call sine", ANYONE, B, A | B, 0),
            new Use("call offset_of", ANYONE, B | X, X | Y, 0),
            new Use("call angle_of", ANYONE, X | Y, B, A)),
    JOBS(
            "",
            new Use("first_of missile", ANYONE, 0, A | X | Y | C, 0),
            new Use("first_in 5", ANYONE, 0, A | X | Y | C, 0),
            new Use("kill_all sleeper", ANYONE, 0, 0, A | X | Y)),
    PAD("", new Use("call read_pads", ANYONE, 0, 0, A | B | X), new Use("call pad_axes", ANYONE, A | B, X | Y, 0)),
    SOUND(
            ".effect zap, \"c\"\n",
            new Use("play zap", ANYONE, 0, 0, X),
            new Use("call tune_playing", ANYONE, 0, C, 0),
            new Use("call stop_effects", ANYONE, 0, 0, 0)),
    SPRITE(
            "",
            new Use("spawn_beside missile, 2, 3", Owner.SPRITE, 0, A | X | Y | C, 0),
            new Use("call on_screen", Owner.SPRITE, 0, C, A | B | X | Y)),
    BOX("", new Use("set_box 0, 0, 8, 8\nmov b, 1\ncall touching", Owner.SPRITE, 0, A | B | X | Y | C, 0)),
    MOVER(
            "",
            new Use("call move", Owner.SPRITE, 0, 0, A | B),
            new Use("call aim_at", Owner.SPRITE, X | Y, X | Y, A | B),
            new Use("call turn_toward", Owner.SPRITE, A | B, 0, A | B));

    /** {@code needs}, {@code gives} and {@code spoils} are bits of {@link Known}. A call may spoil any flag besides. */
    record Use(String statement, Owner owner, int needs, int gives, int spoils) {}

    final List<Use> uses;
    private final String declarations;

    LibraryFile(String declarations, Use... uses) {
        this.declarations = declarations;
        this.uses = List.of(uses);
    }

    /** Most programs have none, because the library's procs take longer to build than the rest. */
    static LibraryFile pick(Dice dice) {
        if (dice.plans(Mistake.WAIT_THAT_PRINTS)) {
            return TEXT;
        }
        if (dice.plans(Mistake.GROUP_MEMBER_WITHOUT_BOX)) {
            return BOX;
        }
        if (dice.plans(Mistake.JOB_POINTER_REPLACED) && dice.oneIn(2)) {
            return dice.pick(SOUND, TEXT);
        }
        return dice.oneIn(4) ? dice.pick(values()) : NONE;
    }

    /** The include, and {@code actor}: the fields of every generated sprite job. */
    String heading() {
        String file = name().toLowerCase(Locale.ROOT);
        return (this == NONE ? "" : ".include \"std/" + file + ".asm\"\n")
                + declarations
                + ".struct actor\n"
                + (this == BOX || this == MOVER ? ".use " + file + "\n" : "")
                + ".var trail: byte[4]\n.var stamina: word\n.var mood: word\n.var heir: byte\n.end\n";
    }
}
