package jobcon.ide.debugger.panels;

import java.util.Locale;
import jobcon.ide.kit.Command;
import jobcon.spec.debuginfo.SourceLine;

/** How the panels write numbers and places. */
final class Wording {
    private Wording() {}

    static String line(SourceLine line) {
        return line.file() + ":" + line.line();
    }

    static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Such as "1 job" or "2 jobs". */
    static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    static String pressRun() {
        return "Press " + Command.RUN.keysText() + " to run the game.";
    }
}
