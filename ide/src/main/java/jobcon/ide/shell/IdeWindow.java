package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import jobcon.ide.debugger.run.DebuggerInstaller;
import jobcon.ide.editor.EditorController;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.manual.Manual;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.files.GamePaths;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.shell.project.FileCommands;
import jobcon.ide.shell.project.FilesPanel;
import jobcon.ide.shell.project.GameExportAction;
import jobcon.ide.shell.project.MidiImportAction;
import jobcon.ide.shell.project.NewAssetForms;
import jobcon.ide.shell.project.OutlinePanel;
import jobcon.ide.shell.project.ProblemsPanel;
import jobcon.ide.shell.project.ProjectCommands;
import jobcon.ide.shell.welcome.TutorialPanel;
import jobcon.ide.shell.welcome.WelcomePage;
import jobcon.spec.file.UserFolders;
import jobcon.vm.player.WindowSupport;
import jobcon.vm.player.desktop.MacAppEvents;

/** The IDE's main window. It creates the panels, menus and commands, and opens and closes them. Event thread only. */
public final class IdeWindow {
    private static final int SETTLE_MILLIS = 2000;
    private static final List<MenuCommand> NEED_SOURCE = List.of(
            MenuCommand.NEW_FILE,
            MenuCommand.NEW_FOLDER,
            MenuCommand.NEW_SHEET,
            MenuCommand.NEW_MAP,
            MenuCommand.NEW_SOUND,
            MenuCommand.IMPORT_MIDI,
            MenuCommand.EXPORT_CARTRIDGE,
            MenuCommand.EXPORT_WEB_PAGE,
            MenuCommand.EXPORT_JAR,
            MenuCommand.EXPORT_APPLICATION,
            MenuCommand.GO_TO_FILE,
            MenuCommand.GO_TO_SYMBOL,
            MenuCommand.FIND_IN_PROJECT,
            MenuCommand.REPLACE_IN_PROJECT);

    private final Timer layoutSaver = new Timer(SETTLE_MILLIS, event -> saveLayout());
    private final Workspace workspace;
    private final ThemeController theme;
    private final JFrame window;
    private final WindowPages pages;
    private final DockManager dock;
    private final PerspectiveSwitcher perspectives;
    private final LayoutController layout;
    private final WindowServices services;
    private final CommandRegistry commands;
    private final EditorController editors;
    private final DebuggerInstaller debugging;
    private final ProjectCommands projects;
    private final WelcomePage welcome;
    private final MacAppEvents appEvents;
    private boolean closed;

    IdeWindow(UserFolders folders, Path projectsHome) {
        workspace = new Workspace(folders, SwingUtilities::invokeLater);
        theme = new ThemeController(workspace.settings());
        window = new JFrame();
        pages = new WindowPages();
        dock = new DockManager(window, this::layoutChanged);
        perspectives = new PerspectiveSwitcher(window, dock, workspace.settings());
        layoutSaver.setRepeats(false);
        theme.onChange(dock::restyle);
        services = new WindowServices(workspace, theme, window, pages, dock, perspectives);
        commands = services.commands();
        editors = services.editors();
        debugging = new DebuggerInstaller(services);
        projects = new ProjectCommands(services, editors, projectsHome);
        welcome = new WelcomePage(services, projects);
        appEvents = new MacAppEvents(window, this::requestQuit, file -> projects.open(file.toPath()));
        layout = new LayoutController(services, dock, perspectives, editors, debugging.model());
        addOwnPanels();
        bindCommands();
        assembleWindow();
    }

    /** If no file is given, opens a project that has unsaved text to recover, or else the welcome page. */
    void start(Optional<Path> file) {
        perspectives.start();
        layout.start();
        WindowBoundsKeeper.follow(window, workspace.settings());
        workspace.onNotice(services::notice);
        workspace.onProject(this::projectChanged);
        Optional<Path> first =
                file.or(() -> workspace.projectsToRecover().stream().findFirst());
        first.ifPresent(projects::open);
        projectChanged();
        window.setVisible(true);
        appEvents.register();
        file.filter(named -> workspace.project().map(Project::main).equals(Optional.of(named)))
                .filter(named -> !GamePaths.isCartridge(named))
                .ifPresent(editors::openInEitherGroup);
    }

    /** Replays an input file on the project that was opened at start-up, if it did open. */
    void play(NamedInput input) {
        workspace.project().ifPresent(open -> debugging.play(input));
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
            services.notifyCloseListeners();
        } finally {
            workspace.close();
            dock.dispose();
            window.dispose();
        }
    }

    IdeServices services() {
        return services;
    }

    EditorController editors() {
        return editors;
    }

    DebugModel debugModel() {
        return debugging.model();
    }

    MacAppEvents appEvents() {
        return appEvents;
    }

    PerspectiveSwitcher perspectives() {
        return perspectives;
    }

    public DockManager dock() {
        return dock;
    }

    private void addOwnPanels() {
        FilesPanel files = new FilesPanel(services, (file, focus) -> {
            if (GamePaths.isCartridge(file)) {
                projects.open(file);
            } else if (focus) {
                editors.open(file);
            } else {
                editors.show(file);
            }
        });
        new FileCommands(services, files, projects).bind();
        OutlinePanel outline = new OutlinePanel(services);
        services.addPanel(PanelId.FILES, files);
        services.addPanel(PanelId.OUTLINE, outline);
        services.addPanel(PanelId.PROBLEMS, new ProblemsPanel(services));
        services.addPanel(PanelId.MANUAL, services.manual());
        services.addPanel(PanelId.TUTORIAL, new TutorialPanel(services, projects));
        editors.onChange(() -> {
            files.follow(editors.activeFile());
            outline.follow(editors.activeFile());
            services.status().showCaret(editors.caret());
            showTitle();
        });
    }

    private void bindCommands() {
        theme.bind(services);
        projects.bind();
        new NewAssetForms(services, editors).bind();
        GameExportAction.bindAll(services);
        commands.register(MenuCommand.IMPORT_MIDI, new MidiImportAction(services));
        commands.register(MenuCommand.QUIT, () -> editors.closeAll(this::close));
        layout.install();
        commands.register(MenuCommand.WELCOME, this::showWelcome);
        commands.register(
                MenuCommand.MANUAL,
                () -> services.showManual(editors.manualAtCaret().orElse(Manual.CONTENTS)));
        commands.register(MenuCommand.CHEAT_SHEET, () -> services.showManual(Manual.CHEAT_SHEET));
        commands.register(MenuCommand.TUTORIAL, () -> services.show(PanelId.TUTORIAL));
        services.onClose(new ShortcutDispatcher(commands, dock::owns)::dispose);
    }

    private void assembleWindow() {
        IdeMenus menus = new IdeMenus(services, dock, projects);
        commands.register(MenuCommand.ALL_COMMANDS, menus::pickCommand);
        JPanel panels = new JPanel(new BorderLayout());
        panels.add(new IdeToolBar(commands), BorderLayout.NORTH);
        panels.add(dock.view());
        pages.fill(panels, welcome);
        window.setName("ide");
        window.setIconImages(WindowSupport.icons());
        window.setJMenuBar(menus.bar());
        window.add(pages);
        window.add(services.status(), BorderLayout.SOUTH);
        window.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            @SuppressWarnings("FutureReturnValueIgnored") // The buffers are notified of any changes.
            public void windowActivated(WindowEvent event) {
                workspace.checkDisk();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                commands.perform(MenuCommand.QUIT);
            }
        });
    }

    /** Returns whether the window has closed. During a save it stays open, and closes when the save ends. */
    private boolean requestQuit() {
        commands.perform(MenuCommand.QUIT);
        return closed;
    }

    private void projectChanged() {
        if (closed) {
            return;
        }
        Optional<Project> project = workspace.project();
        boolean hasSource = project.filter(open -> !open.isCartridge()).isPresent();
        commands.setEnabled(MenuCommand.CLOSE_PROJECT, project.isPresent());
        NEED_SOURCE.forEach(command -> commands.setEnabled(command, hasSource));
        showTitle();
        if (project.isPresent()) {
            pages.showPanels();
        } else {
            showWelcome();
        }
    }

    private void layoutChanged() {
        if (closed) {
            return;
        }
        perspectives.leaveClosedTutorial();
        layoutSaver.restart();
        if (workspace.project().isEmpty() && !dock.isOpen(PanelId.MANUAL) && !dock.isOpen(PanelId.TUTORIAL)) {
            showWelcome();
        }
    }

    private void saveLayout() {
        perspectives.save();
    }

    private void showWelcome() {
        welcome.refresh(workspace.project().map(Project::main), pages::showPanels);
        pages.showWelcome();
    }

    private void showTitle() {
        List<String> parts = new ArrayList<>();
        workspace.project().ifPresent(project -> {
            editors.activeFile().ifPresent(file -> {
                boolean dirty =
                        workspace.findBuffer(file).filter(TextBuffer::isDirty).isPresent();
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
