package jobcon.ide.bench;

import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.swing.text.JTextComponent;
import jobcon.cli.Main;
import jobcon.spec.machine.MachineTiming;

/**
 * Opens a project in the real window, types and plays with real keys, and prints rows for the manual's page on
 * performance. Its argument is the main source, which is never saved. Set {@code JOBCON_HOME} to a scratch folder.
 */
public final class EventThreadBenchmark {
    private static final double FRAME_MILLIS = 1e3 / MachineTiming.FRAMES_PER_SECOND;
    private static final int KEY_MILLIS = 70;
    /** Long enough for a build to come back and be shown. */
    private static final int PAUSE_MILLIS = 600;

    private static final int PLAY_MILLIS = 15_000;
    /** An idle window has far fewer events than one for every other frame. */
    private static final int FEWEST_PLAY_EVENTS = (int) (PLAY_MILLIS / FRAME_MILLIS / 2);

    private final TimedQueue queue = new TimedQueue();
    private final Robot robot;

    private EventThreadBenchmark(Robot robot) {
        this.robot = robot;
    }

    public static void main(String[] arguments) {
        try {
            new EventThreadBenchmark(new Robot()).run(arguments[0]);
            System.exit(0);
        } catch (Exception failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private void run(String source) throws Exception {
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(queue);
        new Thread(() -> Main.main(new String[] {source})).start();
        JTextComponent editor = awaitEditor();
        EventQueue.invokeAndWait(() -> {
            String text = editor.getText();
            editor.setCaretPosition(text.indexOf('\n', text.indexOf(".use", text.length() / 2)));
        });
        robot.delay(5 * PAUSE_MILLIS);

        System.out.printf("%n## The IDE's event thread%n%n| work | measured | which is |%n| --- | --- | --- |%n");
        queue.take();
        type(editor, 1);
        report("the first lines typed");
        type(editor, 5);
        report("typing");

        press(KeyEvent.VK_F5);
        robot.delay(5 * PAUSE_MILLIS);
        report("starting the game");
        robot.delay(PLAY_MILLIS);
        if (report("playing") < FEWEST_PLAY_EVENTS) {
            throw new IllegalStateException("the game is not being shown");
        }

        EventQueue.invokeAndWait(editor::requestFocus);
        robot.delay(PAUSE_MILLIS);
        type(editor, 3);
        report("typing while playing");
    }

    private JTextComponent awaitEditor() {
        for (int tries = 0; tries < 100; tries++) {
            robot.delay(PAUSE_MILLIS);
            if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner()
                    instanceof JTextComponent editor) {
                return editor;
            }
        }
        throw new IllegalStateException("no editor got the keyboard");
    }

    /** The build fails at the pause in the middle of a line, and is good again at each line's end. */
    private void type(JTextComponent editor, int count) {
        int before = editor.getDocument().getLength();
        for (int i = 0; i < count; i++) {
            for (String burst : List.of("\nmov a, [score]", "\nadd a, [sco", "re]", "\ninc [score] ; one more")) {
                // Closes any popup, which would take the Enter.
                press(KeyEvent.VK_ESCAPE);
                burst.chars().forEach(letter -> press(KeyEvent.getExtendedKeyCodeForChar(letter)));
                robot.delay(PAUSE_MILLIS);
            }
        }
        if (editor.getDocument().getLength() == before) {
            throw new IllegalStateException("the keys did not reach the editor");
        }
    }

    private void press(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
        robot.delay(KEY_MILLIS);
    }

    /** Gives the number of events. */
    private int report(String work) {
        List<TimedQueue.Event> events = queue.take();
        List<TimedQueue.Event> slow =
                events.stream().filter(event -> event.millis() > FRAME_MILLIS).toList();
        System.out.printf(
                Locale.ROOT,
                "| the longest event: %s | %,.0f microseconds | %d of %,d events over a frame |%n",
                work,
                events.get(events.size() - 1).millis() * 1e3,
                slow.size(),
                events.size());
        slow.stream()
                .collect(Collectors.groupingBy(
                        TimedQueue.Event::where, TreeMap::new, Collectors.summarizingDouble(TimedQueue.Event::millis)))
                .forEach((where, times) -> System.err.printf(
                        Locale.ROOT, "bench: %d of up to %.0f ms in %s%n", times.getCount(), times.getMax(), where));
        return events.size();
    }
}
