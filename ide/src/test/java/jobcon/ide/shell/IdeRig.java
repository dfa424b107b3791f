package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JButton;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.editor.Editors;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Builds;
import jobcon.spec.file.UserFolders;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Pause;

/**
 * The real window, with its settings and projects in a temporary folder. Use it in a try-with-resources: closing it
 * fails the test if any thread threw meanwhile. With no display the test is skipped.
 */
public final class IdeRig implements AutoCloseable {
    private static final long PATIENCE_NANOS = 30_000_000_000L;
    private static final int POLL_MILLIS = 20;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
    private final Robot robot;
    private final Shell shell;
    private final FrameFixture window;

    private IdeRig(Path temp, Optional<Path> file) {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; use xvfb-run");
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(10);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
        shell = get(() -> new Shell(folders(temp), temp.resolve("games")));
        window = new FrameFixture(robot, shell.window());
        try {
            run(() -> shell.start(file));
            robot.waitForIdle();
            // With no window manager, nothing else gives it the keyboard.
            run(() -> shell.window().getMostRecentFocusOwner().requestFocus());
            await("the window has the focus", shell.window()::isFocused);
        } catch (RuntimeException | AssertionError failure) {
            // Or every later test would fail too.
            close();
            throw failure;
        }
    }

    /** Starts as {@code jobcon} does. */
    public static IdeRig welcome(Path temp) {
        return new IdeRig(temp, Optional.empty());
    }

    /** Starts as {@code jobcon FILE} does, and waits for the first build. */
    public static IdeRig open(Path temp, Path file) {
        IdeRig rig = new IdeRig(temp, Optional.of(file));
        rig.awaitBuild();
        return rig;
    }

    /** The same, on a new {@code game/main.asm} with this text. */
    public static IdeRig withSource(Path temp, String source) {
        try {
            Path main = Files.createDirectories(temp.resolve("game")).resolve("main.asm");
            return open(temp, Files.writeString(main, source));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static UserFolders folders(Path temp) {
        return new UserFolders(temp.resolve("settings"), temp.resolve("data"));
    }

    public FrameFixture window() {
        return window;
    }

    public Robot robot() {
        return robot;
    }

    /** Like the editors and the model, it is for use inside {@link #get}, {@link #run} or {@link #await}. */
    public Host host() {
        return shell;
    }

    public Editors editors() {
        return shell.editors();
    }

    public DebugModel debugModel() {
        return shell.debugModel();
    }

    /** On the event thread. */
    public <T> T get(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    public void run(Runnable work) {
        GuiActionRunner.execute(work::run);
    }

    /** Does not wait for a dialog that the command opens to close. */
    public void perform(Command command) {
        SwingUtilities.invokeLater(() -> shell.commands().perform(command));
        robot.waitForIdle();
    }

    /** Presses the command's first key. */
    public void press(Command command) {
        KeyStroke key = command.keys().get(0);
        robot.pressAndReleaseKey(key.getKeyCode(), key.getModifiers() & 0xF);
        robot.waitForIdle();
    }

    /** Answers a question, and waits until it is gone. With no window manager, a click can miss a dialog that has just opened. */
    public void answer(String choice) {
        JButton button = window.optionPane().buttonWithText(choice).target();
        SwingUtilities.invokeLater(button::doClick);
        await("the question is gone", () -> !button.isShowing());
        robot.waitForIdle();
    }

    public void show(Panel panel) {
        run(() -> shell.show(panel));
        robot.waitForIdle();
    }

    /** Asks on the event thread until the answer is yes. */
    public void await(String what, Callable<Boolean> condition) {
        long start = System.nanoTime();
        while (!get(condition)) {
            assertThat(uncaught).as("exceptions while waiting until " + what).isEmpty();
            assertThat(System.nanoTime() - start).as("waiting until " + what).isLessThan(PATIENCE_NANOS);
            Pause.pause(POLL_MILLIS);
        }
    }

    /** Until the latest build is of the text as it stands. */
    public void awaitBuild() {
        Builds builds = shell.workspace().builds();
        await("the build is done", () -> !builds.isStale());
    }

    Shell shell() {
        return shell;
    }

    @Override
    public void close() {
        try {
            run(shell::close);
            robot.waitForIdle();
        } finally {
            robot.cleanUp();
            Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
        }
        if (!uncaught.isEmpty()) {
            throw new AssertionError("a thread threw", uncaught.get(0));
        }
    }
}
