package jobcon.bench;

import static jobcon.bench.Comparison.asLong;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** The table of start-up, which is watched from outside through a display of its own. Each release opens its own Nightspire. */
final class StartTable {
    private static final int ROUNDS = 3;
    private static final int POLL_MILLIS = 20;
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Dimension WATCHED = new Dimension(200, 300);

    /** The desktop and an empty window have fewer. */
    private static final int COLOURS_OF_A_PICTURE = 3;

    private final Robot robot = new Robot();
    private final Comparison releases;
    private int projects;

    StartTable(Comparison releases) throws AWTException {
        this.releases = releases;
    }

    void print() {
        Comparison.startTable("Start-up");
        double[] player = releases.inTurn(
                1,
                ROUNDS,
                release -> () -> timeUntil(release.jobcon("run", release.sample("druaga")), this::showsPicture));
        asLong("command to first picture, from the source", player, "0.1", "0.5");
        Path cartridge = releases.old().assemble(releases.old().sample("druaga"), "nightspire");
        double[] loaded = releases.inTurn(
                1, ROUNDS, release -> () -> timeUntil(release.jobcon("run", cartridge), this::showsPicture));
        asLong("command to first picture, from a cartridge", loaded, "0.1", "0.5");
        double[] editor = releases.inTurn(1, ROUNDS, release -> () -> timeUntilEditorWorks(release));
        asLong("command to a usable editor", editor, "0.1", "0.5");
    }

    private boolean showsPicture() {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle middle = new Rectangle(WATCHED);
        middle.translate((screen.width - WATCHED.width) / 2, (screen.height - WATCHED.height) / 2);
        int[] pixels =
                robot.createScreenCapture(middle).getRGB(0, 0, middle.width, middle.height, null, 0, middle.width);
        return Arrays.stream(pixels).distinct().limit(COLOURS_OF_A_PICTURE).count() == COLOURS_OF_A_PICTURE;
    }

    /** Types a semicolon and Ctrl+S over and over, until the main source grows on disk. */
    private double timeUntilEditorWorks(Release release) {
        Path project = release.scratch().resolve("project" + ++projects);
        Tool.of("cp", "-R", release.sample("druaga"), project).run();
        File main = project.resolve("main.asm").toFile();
        long length = main.length();
        return timeUntil(release.jobcon(project), () -> {
            tap(KeyEvent.VK_SEMICOLON);
            robot.keyPress(KeyEvent.VK_CONTROL);
            tap(KeyEvent.VK_S);
            robot.keyRelease(KeyEvent.VK_CONTROL);
            return main.length() > length;
        });
    }

    private void tap(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private double timeUntil(Tool command, BooleanSupplier ready) {
        long start = System.nanoTime();
        Process process = command.start();
        try {
            while (!ready.getAsBoolean()) {
                if (!process.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new IllegalStateException(command.words() + " did not become ready");
                }
                robot.delay(POLL_MILLIS);
            }
            return (System.nanoTime() - start) / 1e3;
        } finally {
            process.destroy();
            process.onExit().join();
            while (showsPicture()) {
                robot.delay(POLL_MILLIS);
            }
        }
    }
}
