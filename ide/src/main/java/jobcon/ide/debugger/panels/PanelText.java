package jobcon.ide.debugger.panels;

import java.time.Duration;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.ValueFormat;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.support.Plural;

/** Formats the numbers, times and source lines that the debugger's panels show. */
public final class PanelText {
    private PanelText() {}

    public static String line(SourceLine line) {
        return line.file() + ":" + line.line();
    }

    /** Omits the folder, which in a narrow column would push the line number out of sight. */
    public static String lineWithoutFolder(SourceLine line) {
        return line(line).substring(line.file().lastIndexOf('/') + 1);
    }

    public static String number(long number) {
        return ValueFormat.grouped(number);
    }

    /** How long some frames take to play, such as 0:07 or 1:02:07. */
    public static String time(long frames) {
        Duration time = Duration.ofSeconds(frames / MachineTiming.FRAMES_PER_SECOND);
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    /** Formats a count, as in "1 job" or "2 jobs". */
    public static String count(long number, String noun) {
        return number(number) + " " + Plural.noun(number, noun);
    }

    /** Right-aligns a cell, with padding before the next column. */
    public static void alignNumber(JLabel cell) {
        cell.setHorizontalAlignment(SwingConstants.TRAILING);
        cell.setBorder(Widgets.padding(0, 0, 0, 12));
    }

    static String pressRun() {
        return "Press " + MenuCommand.RUN.keysText() + " to run the game.";
    }
}
