package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.ToolTipManager;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.kit.WarmUpQueue;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.format.SourceFormatter;
import jobcon.ide.service.language.format.TypingAssist;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;

/** The editor's interface to the main window. It adds the Editor and Search panels, and implements the text commands. */
public final class EditorController {
    /** Long enough to read a table of registers. */
    private static final int TIP_MILLIS = 60_000;

    private final EditorContext context;
    private final EditorTabs tabs;
    private final UndoableEdits edits;
    private final EditorNavigation navigation;
    private final ProjectSearchPanel search;
    private final Map<MenuCommand, Predicate<TextTab>> needs = new EnumMap<>(MenuCommand.class);

    public EditorController(IdeServices host, AssetEditor.Factory assetEditors, SoundToolsPanel.Factory soundTools) {
        context = new EditorContext(host, assetEditors, soundTools);
        tabs = new EditorTabs(context);
        navigation = new EditorNavigation(context, tabs);
        edits = new UndoableEdits(context, tabs);
        search = new ProjectSearchPanel(context, tabs, edits);
        host.addPanel(PanelId.EDITOR, tabs.component());
        host.addPanel(PanelId.SEARCH, search);
        ToolTipManager.sharedInstance().setDismissDelay(TIP_MILLIS);
        ClipboardAndUndoCommands.install(host, edits);
        bindFileCommands(host.commands());
        bindEditCommands(host.commands());
        bindGoCommands(host.commands());
        on(
                MenuCommand.PLAY_SOUND,
                tab -> tab.soundTools().isPresent(),
                tab -> tab.soundTools().ifPresent(SoundToolsPanel::playOrStop));
        tabs.onChange(this::enableCommands);
        tabs.restoreSession();
    }

    /** Warms up the typing code, so that the first keystrokes are as fast as later ones. */
    public void rehearse(WarmUpQueue rehearsal) {
        TypingWarmUp.addTo(rehearsal, context);
    }

    private void bindFileCommands(CommandRegistry commands) {
        commands.register(
                MenuCommand.SAVE,
                () -> tabs.activeBuffer().map(BufferTab::buffer).ifPresent(tabs.saving()::save));
        commands.register(
                MenuCommand.SAVE_AS,
                () -> tabs.activeBuffer().map(BufferTab::buffer).ifPresent(tabs.saving()::saveAs));
        commands.register(MenuCommand.SWITCH_TEXT, tabs::switchText);
        commands.register(MenuCommand.SAVE_ALL, tabs.saving()::saveAll);
        commands.register(MenuCommand.CLOSE_TAB, () -> tabs.active().ifPresent(tabs::close));
    }

    private void bindEditCommands(CommandRegistry commands) {
        Predicate<TextTab> ownSource =
                tab -> tab.area().isAssembly() && tab.area().isEditable();
        on(MenuCommand.FIND, tab -> true, inView(tab -> tab.findBar().open(false)));
        on(
                MenuCommand.REPLACE,
                tab -> tab.area().isEditable(),
                inView(tab -> tab.findBar().open(true)));
        on(MenuCommand.FIND_NEXT, tab -> true, inView(tab -> tab.findBar().step(true)));
        on(MenuCommand.FIND_PREVIOUS, tab -> true, inView(tab -> tab.findBar().step(false)));
        commands.register(MenuCommand.FIND_IN_PROJECT, () -> search.open(false));
        commands.register(MenuCommand.REPLACE_IN_PROJECT, () -> search.open(true));
        on(MenuCommand.COMPLETE, ownSource, inView(TextTab::complete));
        on(MenuCommand.TOGGLE_COMMENT, ownSource, inView(tab -> toggleComment(tab.area())));
        on(MenuCommand.FORMAT, ownSource, inView(this::format));
        on(MenuCommand.RENAME, ownSource, inView(tab -> new RenameSymbolDialog(context, edits).start(tab.area())));
        on(
                MenuCommand.TOGGLE_BREAKPOINT,
                tab -> tab.area().isAssembly(),
                tab -> context.workspace()
                        .breakpoints()
                        .toggle(tab.file(), tab.caret().line()));
    }

    private void bindGoCommands(CommandRegistry commands) {
        commands.register(MenuCommand.GO_TO_FILE, navigation::pickFile);
        commands.register(MenuCommand.GO_TO_SYMBOL, navigation::pickSymbol);
        commands.register(MenuCommand.GO_BACK, navigation::back);
        // The docking library's tabs would take this key before the window sees it.
        for (KeyStroke key : MenuCommand.GO_BACK.keys()) {
            tabs.component()
                    .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                    .put(key, MenuCommand.GO_BACK);
        }
        tabs.component().getActionMap().put(MenuCommand.GO_BACK, commands.action(MenuCommand.GO_BACK));
        commands.register(MenuCommand.NEXT_TAB, () -> tabs.cycle(1));
        commands.register(MenuCommand.PREVIOUS_TAB, () -> tabs.cycle(-1));
        on(MenuCommand.GO_TO_LINE, tab -> true, navigation::pickLine);
        on(MenuCommand.GO_TO_DEFINITION, tab -> tab.area().isAssembly(), tab -> navigation.toDefinition(tab.area()));
        on(MenuCommand.FIND_USES, tab -> tab.area().isAssembly(), tab -> findUses(tab.area()));
    }

    /** Binds a command that is enabled while the active tab is a text tab that satisfies {@code need}. */
    private void on(MenuCommand command, Predicate<TextTab> need, Consumer<TextTab> work) {
        needs.put(command, need);
        context.host().commands().register(command, () -> tabs.activeText().ifPresent(work));
    }

    /** Shows the Editor panel before the command runs, so that no edit happens out of sight. */
    private Consumer<TextTab> inView(Consumer<TextTab> work) {
        return tab -> {
            context.host().show(PanelId.EDITOR);
            work.accept(tab);
        };
    }

    private void enableCommands() {
        CommandRegistry commands = context.host().commands();
        needs.forEach((command, need) ->
                commands.setEnabled(command, tabs.activeText().filter(need).isPresent()));
        for (MenuCommand command :
                List.of(MenuCommand.CLOSE_TAB, MenuCommand.SAVE_ALL, MenuCommand.NEXT_TAB, MenuCommand.PREVIOUS_TAB)) {
            commands.setEnabled(command, tabs.active().isPresent());
        }
        for (MenuCommand command : List.of(MenuCommand.SAVE, MenuCommand.SAVE_AS)) {
            commands.setEnabled(command, tabs.activeBuffer().isPresent());
        }
        commands.setEnabled(MenuCommand.SWITCH_TEXT, tabs.canSwitchText());
        boolean hasSource = context.workspace()
                .project()
                .filter(project -> !project.isCartridge())
                .isPresent();
        for (MenuCommand command : List.of(
                MenuCommand.GO_TO_FILE,
                MenuCommand.GO_TO_SYMBOL,
                MenuCommand.FIND_IN_PROJECT,
                MenuCommand.REPLACE_IN_PROJECT)) {
            commands.setEnabled(command, hasSource);
        }
    }

    private static void toggleComment(CodeArea area) {
        area.apply(TypingAssist.toggleComment(area.source(), area.getSelectionStart(), area.getSelectionEnd()));
    }

    private void format(TextTab tab) {
        long version = tab.buffer().version();
        SourceDocument source = new SourceDocument(tab.file(), tab.buffer().text());
        context.background().run(() -> SourceFormatter.format(source), changes -> {
            if (changes.isEmpty()) {
                context.host().notice("The file is formatted already.");
            } else if (version == tab.buffer().version()) {
                tab.area().apply(changes);
            } else {
                format(tab);
            }
        });
    }

    private void findUses(CodeArea area) {
        context.whenBuilt(() -> {
            List<TextRange> uses = context.language().uses(area.source(), area.getCaretPosition());
            if (uses.isEmpty()) {
                context.host().notice("There is no name here that a source defines.");
            } else {
                search.showUses(uses);
            }
        });
    }

    /** Opens and focuses a location, and records the previous one for Back. */
    public void goTo(TextRange place) {
        navigation.goTo(place);
    }

    /** Opens a file, or activates its tab without moving the caret. */
    public void open(Path file) {
        navigation.open(file);
    }

    public Optional<TextRange> caret() {
        return tabs.activeText().map(TextTab::caret);
    }

    public Optional<Path> activeFile() {
        return tabs.active().map(EditorTab::file);
    }

    /** The manual's page and anchor for the word at the caret, if the active tab is assembly. */
    public Optional<String> manualAtCaret() {
        return tabs.activeText()
                .map(TextTab::area)
                .filter(CodeArea::isAssembly)
                .map(area -> context.language().manual(area.source(), area.getCaretPosition()));
    }

    /** Opens, scrolls to and marks the debugger's line, or clears the mark. It does not take the focus. */
    public void showExecution(Optional<TextRange> place) {
        markExecution(place);
        place.ifPresent(navigation::reveal);
    }

    /** Shades the lines that match the predicate, in every tab. */
    public void showNeverRun(Predicate<TextRange> lines) {
        context.setNeverRun(lines);
        tabs.component().repaint();
    }

    public void markExecution(Optional<TextRange> place) {
        tabs.showExecution(place);
    }

    /** The listener runs when the active tab, its caret or a dirty mark may have changed. */
    public void onChange(Runnable listener) {
        tabs.onChange(listener);
    }

    /** Call before leaving a project. Asks about unsaved text, then runs the callback unless the user cancels or a save fails. */
    public void closeAll(Runnable then) {
        Workspace workspace = context.workspace();
        tabs.saving().confirmUnsaved(workspace.buffers(), workspace::discardEdits, then);
    }
}
