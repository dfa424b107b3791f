package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.ToolTipManager;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.kit.command.ActiveKeyBindings;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.KeyBindings;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.debug.SourceValues;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.format.SourceFormatter;
import jobcon.ide.service.language.format.TypingAssist;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.settings.EditorSplit;
import jobcon.ide.service.text.TextRange;

/** The editor's interface to the main window. It adds the Editor and Search panels, and implements the text commands. */
public final class EditorController {
    /** How long a tool tip stays visible: long enough to read a table of registers. */
    private static final int TIP_MILLIS = 60_000;

    private final EditorContext context;
    private final EditorTabs tabs;
    private final UndoableEdits edits;
    private final EditorNavigation navigation;
    private final ProjectSearchPanel search;

    public EditorController(IdeServices host, AssetEditor.Factory assetEditors, SoundToolsPanel.Factory soundTools) {
        context = new EditorContext(host, assetEditors, soundTools);
        tabs = new EditorTabs(context);
        navigation = new EditorNavigation(context, tabs);
        edits = new UndoableEdits(context, tabs);
        search = new ProjectSearchPanel(context, tabs, edits, navigation);
        host.addPanel(PanelId.EDITOR, tabs.component());
        host.addPanel(PanelId.SEARCH, search);
        ToolTipManager.sharedInstance().setDismissDelay(TIP_MILLIS);
        ClipboardAndUndoCommands.install(host, edits);
        bindTabCommands();
        bindSplitCommands();
        bindEditCommands(host.commands());
        bindGoCommands(host.commands());
        on(
                MenuCommand.PLAY_SOUND,
                tab -> tab.soundTools().isPresent(),
                tab -> tab.soundTools().ifPresent(SoundToolsPanel::playOrStop));
        tabs.restoreSession();
    }

    private void bindTabCommands() {
        SaveController saving = tabs.saving();
        on(MenuCommand.SAVE, BufferTab.class, tab -> saving.save(tab.buffer()));
        on(MenuCommand.SAVE_AS, BufferTab.class, tab -> saving.saveAs(tab.buffer()));
        on(MenuCommand.SAVE_ALL, EditorTab.class, tab -> saving.saveAll());
        on(MenuCommand.CLOSE_TAB, EditorTab.class, tabs::close);
        on(MenuCommand.NEXT_TAB, EditorTab.class, tab -> tabs.cycle(1));
        on(MenuCommand.PREVIOUS_TAB, EditorTab.class, tab -> tabs.cycle(-1));
        register(MenuCommand.SWITCH_TEXT, tabs::canSwitchText, tabs::switchText);
    }

    private void bindSplitCommands() {
        EditorSplitCommands split = tabs.splitCommands();
        on(MenuCommand.SPLIT_RIGHT, EditorTab.class, tab -> split.split(tab, EditorSplit.Direction.RIGHT));
        on(MenuCommand.SPLIT_DOWN, EditorTab.class, tab -> split.split(tab, EditorSplit.Direction.DOWN));
        register(MenuCommand.MOVE_TO_OTHER_GROUP, split::canMove, split::moveToOtherGroup);
        register(MenuCommand.OTHER_GROUP, split::isSplit, split::focusOtherGroup);
        register(MenuCommand.UNSPLIT, split::isSplit, split::unsplit);
    }

    private void bindEditCommands(CommandRegistry commands) {
        Predicate<TextTab> ownSource =
                tab -> tab.area().isAssembly() && tab.area().isEditable();
        on(MenuCommand.FIND, TextTab.class, inView(tab -> tab.findBar().open(false)));
        on(
                MenuCommand.REPLACE,
                tab -> tab.area().isEditable(),
                inView(tab -> tab.findBar().open(true)));
        on(MenuCommand.FIND_NEXT, TextTab.class, inView(tab -> tab.findBar().step(true)));
        on(MenuCommand.FIND_PREVIOUS, TextTab.class, inView(tab -> tab.findBar().step(false)));
        commands.register(MenuCommand.FIND_IN_PROJECT, () -> search.open(false));
        commands.register(MenuCommand.REPLACE_IN_PROJECT, () -> search.open(true));
        on(MenuCommand.COMPLETE, tab -> tab.area().hasLanguage() && tab.area().isEditable(), inView(TextTab::complete));
        QuickFixMenu fixes = new QuickFixMenu(context, edits);
        on(MenuCommand.QUICK_FIX, tab -> tab.area().isEditable(), inView(tab -> fixes.open(tab.area())));
        on(MenuCommand.SIGNATURE_HELP, tab -> tab.area().isAssembly(), inView(TextTab::showSignature));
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
        commands.register(MenuCommand.GO_FORWARD, navigation::forward);
        // The docking library's tabs would take this key before the window sees it.
        ActiveKeyBindings.follow(tabs.component(), () -> {
            InputMap bindings = tabs.component().getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
            KeyBindings.defaultsOf(MenuCommand.GO_BACK)
                    .forEach(key ->
                            bindings.put(key, MenuCommand.GO_BACK.keys().contains(key) ? MenuCommand.GO_BACK : null));
        });
        tabs.component().getActionMap().put(MenuCommand.GO_BACK, commands.action(MenuCommand.GO_BACK));
        on(MenuCommand.GO_TO_LINE, TextTab.class, navigation::pickLine);
        on(MenuCommand.GO_TO_DEFINITION, tab -> tab.area().isAssembly(), tab -> navigation.toDefinition(tab.area()));
        on(MenuCommand.FIND_USES, tab -> tab.area().isAssembly(), tab -> findUses(tab.area()));
    }

    /** Binds a command that is enabled while the active tab is of the given kind. */
    private <T extends EditorTab> void on(MenuCommand command, Class<T> kind, Consumer<T> work) {
        register(
                command,
                () -> tabs.active(kind).isPresent(),
                () -> tabs.active(kind).ifPresent(work));
    }

    /** Binds a command that is enabled while the active tab is a text tab that satisfies {@code need}. */
    private void on(MenuCommand command, Predicate<TextTab> need, Consumer<TextTab> work) {
        Supplier<Optional<TextTab>> tab = () -> tabs.active(TextTab.class).filter(need);
        register(command, () -> tab.get().isPresent(), () -> tab.get().ifPresent(work));
    }

    private void register(MenuCommand command, BooleanSupplier enabled, Runnable work) {
        CommandRegistry commands = context.host().commands();
        commands.register(command, work);
        tabs.onChange(() -> commands.setEnabled(command, enabled.getAsBoolean()));
    }

    /** Shows the Editor panel before the command runs, so that no edit happens out of sight. */
    private Consumer<TextTab> inView(Consumer<TextTab> work) {
        return tab -> {
            context.host().show(PanelId.EDITOR);
            work.accept(tab);
        };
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

    /** Like {@link #open}, but the focus stays where it is. */
    public void show(Path file) {
        navigation.activate(file);
    }

    /** Like {@link #open}, but uses the other side of a split if that already has the file. */
    public void openInEitherGroup(Path file) {
        tabs.focusGroupWith(file);
        navigation.open(file);
    }

    public Optional<TextRange> caret() {
        return tabs.caret();
    }

    public Optional<Path> activeFile() {
        return tabs.activeFile();
    }

    /** Whether the active tab is a sprite sheet, a map or a sound. */
    public boolean isEditingAsset() {
        return tabs.active(AssetTab.class).isPresent()
                || activeFile().filter(CodeArea::isMml).isPresent();
    }

    /** The manual's page and anchor for the word at the caret, if the active tab is assembly. */
    public Optional<String> manualAtCaret() {
        return tabs.active(TextTab.class)
                .map(TextTab::area)
                .filter(CodeArea::isAssembly)
                .map(area -> context.language().manual(area.source(), area.getCaretPosition()));
    }

    /** Opens, scrolls to and marks the debugger's line, or clears the mark. It does not take the focus. */
    public void showExecution(Optional<TextRange> place) {
        markExecution(place);
        place.ifPresent(navigation::revealInEitherGroup);
    }

    /** Shades the lines that match the predicate, in every tab. */
    public void showNeverRun(Predicate<TextRange> lines) {
        context.setNeverRun(lines);
        tabs.component().repaint();
    }

    public void showTestResults(Function<TextRange, Optional<Boolean>> passed) {
        context.setTestResults(passed);
        tabs.component().repaint();
    }

    public void showValues(SourceValues values) {
        context.setValues(values);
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
