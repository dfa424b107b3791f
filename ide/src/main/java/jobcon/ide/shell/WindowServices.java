package jobcon.ide.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.ide.art.AssetEditors;
import jobcon.ide.art.sound.SoundPanelFactory;
import jobcon.ide.editor.EditorController;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.widget.Dialogs;
import jobcon.ide.manual.ManualPanel;
import jobcon.ide.service.debug.SourceValues;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;

/** Routes the {@link IdeServices} calls of panels and editors to the parts of the main window. Event thread only. */
final class WindowServices implements IdeServices {
    private final List<Runnable> closeListeners = new ArrayList<>();
    private final CommandRegistry commands = new CommandRegistry();
    private final Workspace workspace;
    private final ThemeController theme;
    private final JFrame window;
    private final WindowPages pages;
    private final DockManager dock;
    private final PerspectiveSwitcher perspectives;
    private final StatusBar status;
    private final ManualPanel manual;
    private final EditorController editors;

    /** Creates the status bar, the manual and the editors, which both use these services and provide some of them. */
    WindowServices(
            Workspace workspace,
            ThemeController theme,
            JFrame window,
            WindowPages pages,
            DockManager dock,
            PerspectiveSwitcher perspectives) {
        this.workspace = workspace;
        this.theme = theme;
        this.window = window;
        this.pages = pages;
        this.dock = dock;
        this.perspectives = perspectives;
        status = new StatusBar(this);
        manual = new ManualPanel(this);
        editors = new EditorController(this, AssetEditors::editorFor, new SoundPanelFactory(this));
    }

    StatusBar status() {
        return status;
    }

    ManualPanel manual() {
        return manual;
    }

    EditorController editors() {
        return editors;
    }

    void notifyCloseListeners() {
        closeListeners.forEach(Runnable::run);
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public CommandRegistry commands() {
        return commands;
    }

    @Override
    public JFrame window() {
        return window;
    }

    @Override
    public void addPanel(PanelId panel, JComponent content) {
        dock.fill(panel, content);
    }

    @Override
    public void show(PanelId panel) {
        pages.showPanels();
        if (panel == PanelId.TUTORIAL) {
            perspectives.switchTo(Perspective.TUTORIAL);
        }
        dock.show(panel);
    }

    @Override
    public void showUnlessCovering(PanelId panel) {
        dock.showUnlessCovering(panel);
    }

    @Override
    public void togglePoppedOut(PanelId panel) {
        dock.togglePoppedOut(panel);
    }

    @Override
    public void goTo(TextRange place) {
        editors.goTo(place);
    }

    @Override
    public Optional<TextRange> caret() {
        return editors.caret();
    }

    @Override
    public void showExecution(Optional<TextRange> place) {
        editors.showExecution(place);
    }

    @Override
    public void showNeverRun(Predicate<TextRange> lines) {
        editors.showNeverRun(lines);
    }

    @Override
    public void showTestResults(Function<TextRange, Optional<Boolean>> passed) {
        editors.showTestResults(passed);
    }

    @Override
    public void showValues(SourceValues values) {
        editors.showValues(values);
    }

    @Override
    public void markExecution(Optional<TextRange> place) {
        editors.markExecution(place);
    }

    @Override
    public void notice(String text) {
        status.notice(text);
    }

    @Override
    public void error(String title, String text) {
        Dialogs.error(window, title, text);
    }

    @Override
    public void warn(String title, String text) {
        Dialogs.warn(window, title, text);
    }

    @Override
    public void showManual(String target) {
        manual.open(target);
        show(PanelId.MANUAL);
        if (workspace.project().isEmpty()
                && !dock.isOpen(PanelId.TUTORIAL)
                && dock.maximized().isEmpty()) {
            pages.validate();
            dock.toggleMaximized(PanelId.MANUAL);
        }
    }

    @Override
    public void setRunState(String text) {
        status.setRunState(text);
    }

    @Override
    public void onRestyle(Runnable listener) {
        theme.onChange(listener);
    }

    @Override
    public void onClose(Runnable listener) {
        closeListeners.add(listener);
    }
}
