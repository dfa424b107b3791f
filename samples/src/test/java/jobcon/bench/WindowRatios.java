package jobcon.bench;

import static jobcon.bench.Table.row;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jobcon.spec.machine.MachineTiming;

/**
 * Plays Nightspire in the real player and the real IDE, and prints what that costs. It needs a display, and
 * {@code JOBCON_HOME} set to a scratch folder. Its argument is another scratch folder.
 */
public final class WindowRatios {
    private static final Duration PLAY = Duration.ofMinutes(10);
    private static final Duration SETTLE = Duration.ofSeconds(20);
    private static final Duration SAMPLE = Duration.ofSeconds(30);

    /** A blinking caret changes fewer. */
    private static final int PIXELS_OF_MOTION = 100;

    private final Robot robot = new Robot();

    private WindowRatios() throws AWTException {}

    public static void main(String[] arguments) throws AWTException, InterruptedException {
        Table.start("In a window", "work", "measured", "target");
        printPlayer();
        new WindowRatios().printIde(Path.of(arguments[0], "nightspire"));
    }

    private static void printPlayer() throws InterruptedException {
        long frames = PLAY.toSeconds() * MachineTiming.FRAMES_PER_SECOND;
        Tool play = Tool.jobcon("run", Nightspire.SOURCE, "--input", Nightspire.CLIMB, "--frames", frames, "--stats");
        Process player = play.start();
        try {
            Duration between = PLAY.minus(SETTLE.multipliedBy(2));
            Thread.sleep(SETTLE.toMillis());
            double share = shareOfCore(player, between);
            double heap = tenuredMebibytes(player);
            double seconds = figure("seconds: ([\\d.]+)", play.finish(player));

            row("frames in 10 minutes | %,.1f | 36,000, give or take 2", frames * PLAY.toSeconds() / seconds);
            row("the player | %.1f%% of one core | under 20%%", 100 * share);
            row("its heap, near the end | %.1f MiB | flat", heap);
        } finally {
            player.destroy();
        }
    }

    private void printIde(Path project) throws InterruptedException {
        Tool.jobcon("new", project, "--from", "druaga").run();
        Process ide = Tool.jobcon(project, "--input", Nightspire.CLIMB).start();
        try {
            Thread.sleep(SETTLE.toMillis());
            press(KeyEvent.VK_F5);
            row("the IDE, playing | %.1f%% of one core | none", 100 * settledShare(ide, true));
            press(KeyEvent.VK_F6);
            row("the IDE, paused | %.1f%% of one core | next to none", 100 * settledShare(ide, false));
        } finally {
            ide.destroy();
        }
    }

    private double settledShare(Process ide, boolean moving) throws InterruptedException {
        Thread.sleep(SETTLE.toMillis());
        int[] before = screen();
        double share = shareOfCore(ide, SAMPLE);
        int[] after = screen();
        long changed = IntStream.range(0, after.length)
                .filter(i -> before[i] != after[i])
                .count();
        if (changed >= PIXELS_OF_MOTION != moving) {
            throw new IllegalStateException(moving ? "the game is not playing" : "the game did not pause");
        }
        return share;
    }

    private int[] screen() {
        BufferedImage image = robot.createScreenCapture(
                new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private void press(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private static double shareOfCore(Process process, Duration span) throws InterruptedException {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        Thread.sleep(span.toMillis());
        return (double) process.info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toNanos()
                / span.toNanos();
    }

    /** Garbage included: a full collection would stall the game that is being timed. */
    private static double tenuredMebibytes(Process process) {
        Tool info = Tool.ofJdk("jcmd", process.pid(), "GC.heap_info");
        return figure("(?i)tenured.* used (\\d+)K", info.finish(info.start())) / 1024;
    }

    private static double figure(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .map(found -> Double.parseDouble(found.group(1)))
                .orElseThrow(() -> new IllegalStateException("no figure in: " + text));
    }
}
