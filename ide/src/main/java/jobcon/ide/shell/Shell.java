package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import jobcon.ide.art.AssetEditors;
import jobcon.ide.art.sound.SoundStudio;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.inspect.Inspectors;
import jobcon.ide.debugger.run.Debugging;
import jobcon.ide.debugger.timeline.TimelinePanel;
import jobcon.ide.debugger.who.WhoPanel;
import jobcon.ide.editor.Editors;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Dialogs;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Rehearsal;
import jobcon.ide.manual.Manual;
import jobcon.ide.manual.ManualPanel;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.BundledSamples;
import jobcon.ide.workspace.GamePaths;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Project;
import jobcon.ide.workspace.Workspace;
import jobcon.spec.file.UserFolders;
import jobcon.vm.player.Windows;
import jobcon.vm.player.desktop.AppEvents;

/**
 * The IDE's main window. It creates the panels and editors, and routes their {@link IdeServices} calls. Event thread
 * only.
 */
final class Shell implements IdeServices {
    private static final String WELCOME = "welcome";
    private static final String PANELS = "panels";
    private static final int SETTLE_MILLIS = 2000;

    private final List<Runnable> closeListeners = new ArrayList<>();
    private final Commands commands = new Commands();
    private final CardLayout cards = new CardLayout();
    private final Timer layoutSaver = new Timer(SETTLE_MILLIS, event -> saveLayout());
    private final Workspace workspace;
    private final Look look;
    private final JFrame window;
    private final JPanel pages;
    private final Dock dock;
    private final StatusBar status;
    private final ManualPanel manual;
    private final Editors editors;
    private final Debugging debugging;
    private final DebugModel debugModel;
    private final Projects projects;
    private final WelcomePage welcome;
    private final AppEvents appEvents;
    private boolean closed;

    Shell(UserFolders folders, Path projectsHome) {
        workspace = new Workspace(folders, SwingUtilities::invokeLater);
        look = new Look(workspace.settings());
        window = new JFrame();
        pages = new JPanel(cards);
        dock = new Dock(window, workspace.settings(), this::layoutChanged);
        layoutSaver.setRepeats(false);
        look.onChange(dock::restyle);
        status = new StatusBar(this);
        manual = new ManualPanel(this);
        editors = new Editors(this, AssetEditors::editorFor, new SoundStudio(this));
        debugging = Debugging.install(this);
        debugModel = debugging.debuggee().model();
        Inspectors.install(this, debugging.debuggee());
        WhoPanel.install(this, debugging.debuggee());
        TimelinePanel.install(this, debugging.debuggee());
        projects = new Projects(this, editors, projectsHome);
        welcome = new WelcomePage(this, projects);
        appEvents = new AppEvents(window, this::requestQuit, file -> projects.open(file.toPath()));
        addOwnPanels();
        bindCommands();
        furnishWindow();
    }

    /** If no file is given, opens a project that has unsaved text to recover, or else the welcome page. */
    void start(Optional<Path> file) {
        dock.restore(workspace.settings().layout().orElse(""));
        WindowPlace.follow(window, workspace.settings());
        workspace.onNotice(this::notice);
        workspace.onProject(this::projectChanged);
        Optional<Path> first =
                file.or(() -> workspace.projectsToRecover().stream().findFirst());
        first.ifPresent(projects::open);
        projectChanged();
        window.setVisible(true);
        appEvents.register();
        file.filter(named -> workspace.project().map(Project::main).equals(Optional.of(named)))
                .filter(named -> !GamePaths.isCartridge(named))
                .ifPresent(editors::open);
    }

    /** Replays an input file on the project that was opened at start-up, if it did open. */
    void play(Ide.Input input) {
        workspace.project().ifPresent(open -> debugging.play(input.name(), input.recording()));
    }

    /** Queues the warm-up for the first keystrokes and the first run. Call it when the window is showing. */
    void rehearse() {
        Rehearsal rehearsal = new Rehearsal(this);
        editors.rehearse(rehearsal);
        Debugging.rehearse(rehearsal);
        Runnable drawAhead = () -> Look.drawAhead(rehearsal, status);
        drawAhead.run();
        onRestyle(drawAhead);
    }

    /** Closes without prompting. Unsaved text is recovered at the next start. */
    void close() {
        if (closed) {
            return;
        }
        layoutSaver.stop();
        saveLayout();
        closed = true;
        try {
            closeListeners.forEach(Runnable::run);
        } finally {
            workspace.close();
            dock.dispose();
            window.dispose();
        }
    }

    Editors editors() {
        return editors;
    }

    DebugModel debugModel() {
        return debugModel;
    }

    AppEvents appEvents() {
        return appEvents;
    }

    Dock dock() {
        return dock;
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public Commands commands() {
        return commands;
    }

    @Override
    public JFrame window() {
        return window;
    }

    @Override
    public void addPanel(Panel panel, JComponent content) {
        dock.fill(panel, content);
    }

    @Override
    public void show(Panel panel) {
        cards.show(pages, PANELS);
        dock.show(panel);
    }

    @Override
    public void suggest(Panel panel) {
        dock.suggest(panel);
    }

    @Override
    public void togglePoppedOut(Panel panel) {
        dock.togglePoppedOut(panel);
    }

    @Override
    public void goTo(Place place) {
        editors.goTo(place);
    }

    @Override
    public Optional<Place> caret() {
        return editors.caret();
    }

    @Override
    public void showExecution(Optional<Place> place) {
        editors.showExecution(place);
    }

    @Override
    public void showNeverRun(Predicate<Place> lines) {
        editors.showNeverRun(lines);
    }

    @Override
    public void markExecution(Optional<Place> place) {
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
        show(Panel.MANUAL);
    }

    @Override
    public void setRunState(String text) {
        status.setRunState(text);
    }

    @Override
    public void onRestyle(Runnable listener) {
        look.onChange(listener);
    }

    @Override
    public void onClose(Runnable listener) {
        closeListeners.add(listener);
    }

    private void addOwnPanels() {
        FilesPanel files = new FilesPanel(this, file -> {
            if (GamePaths.isCartridge(file)) {
                projects.open(file);
            } else {
                editors.open(file);
            }
        });
        new FileCommands(this, files, projects).bind();
        OutlinePanel outline = new OutlinePanel(this);
        addPanel(Panel.FILES, files);
        addPanel(Panel.OUTLINE, outline);
        addPanel(Panel.PROBLEMS, new ProblemsPanel(this));
        addPanel(Panel.MANUAL, manual);
        addPanel(Panel.TUTORIAL, new TutorialPanel(this, projects));
        editors.onChange(() -> {
            files.follow(editors.activeFile());
            outline.follow(editors.activeFile());
            status.showCaret(editors.caret());
            showTitle();
        });
    }

    private void bindCommands() {
        look.bind(this);
        commands.on(Command.NEW_PROJECT, () -> projects.create(BundledSamples.DEFAULT));
        commands.on(Command.NEW_FILE, projects::newFile);
        new NewAssetForms(this, editors).bind();
        commands.on(Command.OPEN, projects::chooseAndOpen);
        commands.on(Command.EXPORT_CARTRIDGE, GameExport.cartridge(this)::start);
        commands.on(Command.EXPORT_WEB_PAGE, GameExport.webPage(this)::start);
        commands.on(Command.EXPORT_JAR, GameExport.jar(this)::start);
        commands.on(Command.EXPORT_APPLICATION, GameExport.application(this)::start);
        commands.on(Command.CLOSE_PROJECT, projects::close);
        commands.on(Command.QUIT, () -> editors.closeAll(this::close));
        commands.on(Command.RESET_LAYOUT, dock::reset);
        commands.on(Command.WELCOME, this::showWelcome);
        commands.on(Command.MANUAL, () -> showManual(editors.manualAtCaret().orElse(Manual.CONTENTS)));
        commands.on(Command.CHEAT_SHEET, () -> showManual(Manual.CHEAT_SHEET));
        commands.on(Command.TUTORIAL, () -> show(Panel.TUTORIAL));
        onClose(new CommandKeys(commands, dock::owns)::dispose);
    }

    private void furnishWindow() {
        Menus menus = new Menus(this, dock, projects);
        commands.on(Command.ALL_COMMANDS, menus::pickCommand);
        JPanel panels = new JPanel(new BorderLayout());
        panels.add(new ToolBar(commands), BorderLayout.NORTH);
        panels.add(dock.view());
        pages.add(panels, PANELS);
        pages.add(welcome, WELCOME);
        window.setName("ide");
        window.setIconImages(Windows.icons());
        window.setJMenuBar(menus.bar());
        window.add(pages);
        window.add(status, BorderLayout.SOUTH);
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // The buffers are notified of any changes.
            public void windowActivated(WindowEvent event) {
                workspace.checkDisk();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                commands.perform(Command.QUIT);
            }
        });
    }

    /** Returns whether the window has closed. During a save it stays open, and closes when the save ends. */
    private boolean requestQuit() {
        commands.perform(Command.QUIT);
        return closed;
    }

    private void projectChanged() {
        if (closed) {
            return;
        }
        Optional<Project> project = workspace.project();
        boolean hasSource = project.filter(open -> !open.isCartridge()).isPresent();
        commands.setEnabled(Command.CLOSE_PROJECT, project.isPresent());
        for (Command command : List.of(Command.NEW_FILE, Command.NEW_SHEET, Command.NEW_MAP, Command.NEW_SOUND)) {
            commands.setEnabled(command, hasSource);
        }
        commands.setEnabled(Command.EXPORT_CARTRIDGE, hasSource);
        commands.setEnabled(Command.EXPORT_WEB_PAGE, hasSource);
        commands.setEnabled(Command.EXPORT_JAR, hasSource);
        commands.setEnabled(Command.EXPORT_APPLICATION, hasSource);
        showTitle();
        if (project.isPresent()) {
            cards.show(pages, PANELS);
        } else {
            showWelcome();
        }
    }

    private void layoutChanged() {
        if (closed) {
            return;
        }
        layoutSaver.restart();
        if (workspace.project().isEmpty() && !dock.isOpen(Panel.MANUAL) && !dock.isOpen(Panel.TUTORIAL)) {
            showWelcome();
        }
    }

    private void saveLayout() {
        dock.save().ifPresent(workspace.settings()::setLayout);
    }

    private void showWelcome() {
        welcome.refresh(workspace.project().map(Project::main), () -> cards.show(pages, PANELS));
        cards.show(pages, WELCOME);
    }

    private void showTitle() {
        List<String> parts = new ArrayList<>();
        workspace.project().ifPresent(project -> {
            editors.activeFile().ifPresent(file -> {
                boolean dirty =
                        workspace.findBuffer(file).filter(Buffer::isDirty).isPresent();
                parts.add((dirty ? "*" : "") + project.nameOf(file));
            });
            parts.add(project.name());
        });
        parts.add("Jobcon");
        String title = String.join(" – ", parts.stream().distinct().toList());
        if (!title.equals(window.getTitle())) {
            window.setTitle(title);
        }
    }
}
