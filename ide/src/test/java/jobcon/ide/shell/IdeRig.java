package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.github.andrewauclair.moderndocking.DockingRegion;
import io.github.andrewauclair.moderndocking.api.WindowLayoutBuilderAPI;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicFileChooserUI;
import javax.swing.text.JTextComponent;
import jobcon.ide.editor.EditorController;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.build.BuildService;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.spec.file.UserFolders;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Pause;

/**
 * The real window, with its settings and projects in a temporary folder. Use it in a try-with-resources: closing it
 * fails the test if any thread threw meanwhile. With no display the test is skipped.
 *
 * <p>The everyday panels are all open and the layout does not follow the work, so that nothing moves under the mouse.
 * {@link #openWithAutomaticLayout} starts with a new user's layouts instead.
 *
 * <p>With no window manager, the robot's mouse can miss a window, dialog or menu that has just opened. Work those with
 * {@link #click}, {@link #setText} and {@link #answer}, which wait for the component and use no mouse. Send real keys and
 * clicks through {@link #press} or {@link #input}, which wait until they have arrived.
 */
public final class IdeRig implements AutoCloseable {
    private static final long PATIENCE_NANOS = 30_000_000_000L;
    private static final int POLL_MILLIS = 20;
    private static final long RESEND_NANOS = 2_000_000_000L;
    private static final int MOST_DIALOGS = 20;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Thread.UncaughtExceptionHandler handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
    private final Robot robot;
    private final InputFence fence;
    private final IdeWindow shell;
    private final FrameFixture window;

    private IdeRig(Path temp, Optional<Path> file, boolean fixedLayout) {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; use xvfb-run");
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(10);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
        fence = new InputFence(robot);
        try {
            shell = get(() -> new IdeWindow(folders(temp), temp.resolve("games")));
        } catch (RuntimeException | AssertionError failure) {
            releaseDisplay();
            throw failure;
        }
        window = new FrameFixture(robot, shell.services().window());
        prepared(rig -> {
            run(() -> {
                IdeSettings settings = shell.services().workspace().settings();
                boolean firstStart = settings.perspective().isEmpty();
                settings.setAutomaticLayout(!fixedLayout);
                shell.start(file);
                if (fixedLayout && firstStart) {
                    boolean cartridge = shell.dock().isOpen(PanelId.DISASSEMBLY);
                    shell.dock().restoreMainWindow(shell.dock().build(IdeRig::everydayPanels));
                    shell.dock().show(PanelId.PROBLEMS);
                    shell.dock().show(cartridge ? PanelId.DISASSEMBLY : PanelId.EDITOR);
                }
            });
            robot.waitForIdle();
            takeFocus();
        });
    }

    /** Starts as {@code jobcon} does. */
    public static IdeRig welcome(Path temp) {
        return new IdeRig(temp, Optional.empty(), true);
    }

    /** Starts as {@code jobcon FILE} does, and waits for the first build. */
    public static IdeRig open(Path temp, Path file) {
        return new IdeRig(temp, Optional.of(file), true).prepared(IdeRig::awaitBuild);
    }

    /** The same, with the layouts that a new user gets, which follow the work. */
    public static IdeRig openWithAutomaticLayout(Path temp, Path file) {
        return new IdeRig(temp, Optional.of(file), false).prepared(IdeRig::awaitBuild);
    }

    /** The same as {@link #open}, on a new {@code game/main.asm} with this text. */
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

    /** Does steps that come before the try-with-resources, and closes the rig if they fail. */
    public IdeRig prepared(Consumer<IdeRig> steps) {
        try {
            steps.accept(this);
            return this;
        } catch (RuntimeException | AssertionError failure) {
            // Otherwise every later test would fail too.
            close();
            throw failure;
        }
    }

    public FrameFixture window() {
        return window;
    }

    public Robot robot() {
        return robot;
    }

    /** Like the editors and the model, it is for use inside {@link #get}, {@link #run} or {@link #await}. */
    public IdeServices host() {
        return shell.services();
    }

    public EditorController editors() {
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
    public void perform(MenuCommand command) {
        start(() -> shell.services().commands().perform(command));
    }

    /** Presses the command's first key. */
    public void press(MenuCommand command) {
        KeyStroke key = command.keys().get(0);
        input(() -> robot.pressAndReleaseKey(key.getKeyCode(), key.getModifiers() & 0xF));
    }

    /** Uses the real keyboard or mouse, and waits until the window has dealt with it or has opened a dialog. */
    public void input(Runnable keysOrClicks) {
        keysOrClicks.run();
        int before = fence.arrivals();
        long start = System.nanoTime();
        long nextSend = start;
        while (fence.arrivals() == before && get(Showing::modalDialogs).isEmpty()) {
            assertThat(System.nanoTime() - start)
                    .as("waiting until the input arrives")
                    .isLessThan(PATIENCE_NANOS);
            // A key is lost while the focus is between windows.
            if (System.nanoTime() - nextSend >= 0) {
                takeFocus();
                fence.sendMarker();
                nextSend = System.nanoTime() + RESEND_NANOS;
            }
            Pause.pause(POLL_MILLIS);
        }
        robot.waitForIdle();
    }

    /** Waits until a component of this name shows, in any window. */
    public <T extends Component> T part(String name, Class<T> type) {
        return awaitPart(name, type, part -> name.equals(part.getName()));
    }

    public String text(String name) {
        return get(part(name, JTextComponent.class)::getText);
    }

    public void setText(String name, String text) {
        JTextComponent field = part(name, JTextComponent.class);
        run(() -> field.setText(text));
    }

    /** Presses a button, once it shows and is enabled. */
    public void click(String name) {
        AbstractButton button =
                awaitPart(name, AbstractButton.class, part -> name.equals(part.getName()) && part.isEnabled());
        start(() -> button.doClick(0));
    }

    /** Presses a button of a dialog, and waits until that dialog is gone. */
    public void answer(String choice) {
        JButton button = awaitPart(
                choice,
                JButton.class,
                part -> choice.equals(part.getText())
                        && part.isEnabled()
                        && SwingUtilities.getWindowAncestor(part) instanceof Dialog);
        closeDialog(button, () -> button.doClick(0));
    }

    /** Accepts the file chooser, once it shows, with this in place of the name that it offers. */
    public void chooseFile(UnaryOperator<String> name) {
        JFileChooser chooser = awaitPart("a file chooser", JFileChooser.class, any -> true);
        BasicFileChooserUI parts = (BasicFileChooserUI) get(chooser::getUI);
        closeDialog(chooser, () -> {
            parts.setFileName(name.apply(parts.getFileName()));
            parts.getDefaultButton(chooser).doClick(0);
        });
    }

    /** Picks an item of the pop-up menu, once it shows. */
    public void chooseFromPopup(String text) {
        JMenuItem item = awaitPart(text, JMenuItem.class, part -> text.equals(part.getText()) && part.isEnabled());
        start(() -> {
            MenuSelectionManager.defaultManager().clearSelectedPath();
            item.doClick(0);
        });
        takeFocus();
    }

    /** Picks an item of the menu bar by its name. */
    public void chooseFromMenu(String name) {
        JMenuItem item = robot.finder().findByName(name, JMenuItem.class, false);
        start(() -> item.doClick(0));
    }

    public void show(PanelId panel) {
        run(() -> shell.services().show(panel));
        robot.waitForIdle();
    }

    /** Polls the condition on the event thread until it is true. */
    public void await(String what, Callable<Boolean> condition) {
        long start = System.nanoTime();
        while (!get(condition)) {
            assertThat(uncaught).as("exceptions while waiting until " + what).isEmpty();
            assertThat(System.nanoTime() - start).as("waiting until " + what).isLessThan(PATIENCE_NANOS);
            Pause.pause(POLL_MILLIS);
        }
    }

    /** Waits until the latest build matches the current text. */
    public void awaitBuild() {
        BuildService builds = shell.services().workspace().builds();
        await("the build is done", () -> !builds.isStale());
    }

    public IdeWindow shell() {
        return shell;
    }

    @Override
    public void close() {
        try {
            dismissDialogs();
            run(shell::close);
            robot.waitForIdle();
        } finally {
            releaseDisplay();
        }
        if (!uncaught.isEmpty()) {
            throw new AssertionError("a thread threw", uncaught.get(0));
        }
    }

    private static WindowLayoutBuilderAPI everydayPanels(WindowLayoutBuilderAPI editor) {
        return editor.dockToRoot("FILES", DockingRegion.WEST, 0.217)
                .dock("OUTLINE", "FILES", DockingRegion.SOUTH, 0.5)
                .dockToRoot("PROBLEMS", DockingRegion.SOUTH, 0.33)
                .dock("JOBS", "PROBLEMS")
                .dock("LOG", "PROBLEMS")
                .dock("BREAKPOINTS", "PROBLEMS")
                .dock("TIMELINE", "PROBLEMS")
                .display("PROBLEMS")
                .dockToRoot("GAME", DockingRegion.EAST, 0.31)
                .dock("VARIABLES", "GAME", DockingRegion.SOUTH, 0.4);
    }

    private void releaseDisplay() {
        try {
            dismissDialogs();
        } finally {
            fence.close();
            robot.cleanUp();
            Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
        }
    }

    /** Closing a dialog can open another, and a dialog that is left open keeps the focus from every later window. */
    private void dismissDialogs() {
        for (int round = 0; !get(Showing::modalDialogs).isEmpty(); round++) {
            assertThat(round).as("dialogs that came back").isLessThan(MOST_DIALOGS);
            run(() -> Showing.modalDialogs().forEach(Dialog::dispose));
            robot.waitForIdle();
        }
    }

    private <T extends Component> T awaitPart(String what, Class<T> type, Predicate<T> wanted) {
        AtomicReference<T> found = new AtomicReference<>();
        await(what + " shows", () -> {
            Showing.parts(type).filter(wanted).findFirst().ifPresent(found::set);
            return found.get() != null;
        });
        return found.get();
    }

    /** Runs asynchronously, because the work may open a dialog and not return. */
    private void start(Runnable work) {
        SwingUtilities.invokeLater(work);
        robot.waitForIdle();
    }

    private void closeDialog(Component part, Runnable closing) {
        start(closing);
        await("the dialog is gone", () -> !part.isShowing());
        takeFocus();
    }

    /** With no window manager, nothing else gives the window the keyboard. */
    private void takeFocus() {
        Window frame = shell.services().window();
        await("the window has the focus", () -> {
            if (frame.isFocused()
                    || !frame.isShowing()
                    || !Showing.modalDialogs().isEmpty()) {
                return true;
            }
            Component last = frame.getMostRecentFocusOwner();
            (last != null && last.isShowing() ? last : frame).requestFocus();
            return false;
        });
        robot.waitForIdle();
    }
}
