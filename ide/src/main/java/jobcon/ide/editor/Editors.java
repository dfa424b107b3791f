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
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Rehearsal;
import jobcon.ide.kit.SoundTools;
import jobcon.ide.service.language.Formatter;
import jobcon.ide.service.language.Source;
import jobcon.ide.service.language.Typing;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;

/** The editor's interface to the main window. It adds the Editor and Search panels, and implements the text commands. */
public final class Editors {
    /** Long enough to read a table of registers. */
    private static final int TIP_MILLIS = 60_000;

    private final Context context;
    private final Tabs tabs;
    private final UndoableEdits edits;
    private final Navigation navigation;
    private final SearchPanel search;
    private final Map<Command, Predicate<TextTab>> needs = new EnumMap<>(Command.class);

    public Editors(IdeServices host, AssetEditor.Maker assetEditors, SoundTools.Maker soundTools) {
        context = new Context(host, assetEditors, soundTools);
        tabs = new Tabs(context);
        navigation = new Navigation(context, tabs);
        edits = new UndoableEdits(context, tabs);
        search = new SearchPanel(context, tabs, edits);
        host.addPanel(Panel.EDITOR, tabs.component());
        host.addPanel(Panel.SEARCH, search);
        ToolTipManager.sharedInstance().setDismissDelay(TIP_MILLIS);
        FieldEditing.install(host, edits);
        bindFileCommands(host.commands());
        bindEditCommands(host.commands());
        bindGoCommands(host.commands());
        on(
                Command.PLAY_SOUND,
                tab -> tab.soundTools().isPresent(),
                tab -> tab.soundTools().ifPresent(SoundTools::playOrStop));
        tabs.onChange(this::enableCommands);
        tabs.restore();
    }

    /** Warms up the typing code, so that the first keystrokes are as fast as later ones. */
    public void rehearse(Rehearsal rehearsal) {
        TypingRehearsal.addTo(rehearsal, context);
    }

    private void bindFileCommands(Commands commands) {
        commands.on(
                Command.SAVE, () -> tabs.activeBuffer().map(BufferTab::buffer).ifPresent(tabs.saving()::save));
        commands.on(
                Command.SAVE_AS,
                () -> tabs.activeBuffer().map(BufferTab::buffer).ifPresent(tabs.saving()::saveAs));
        commands.on(Command.SWITCH_TEXT, tabs::switchText);
        commands.on(Command.SAVE_ALL, tabs.saving()::saveAll);
        commands.on(Command.CLOSE_TAB, () -> tabs.active().ifPresent(tabs::close));
    }

    private void bindEditCommands(Commands commands) {
        Predicate<TextTab> ownSource =
                tab -> tab.area().isAssembly() && tab.area().isEditable();
        on(Command.FIND, tab -> true, inView(tab -> tab.findBar().open(false)));
        on(
                Command.REPLACE,
                tab -> tab.area().isEditable(),
                inView(tab -> tab.findBar().open(true)));
        on(Command.FIND_NEXT, tab -> true, inView(tab -> tab.findBar().step(true)));
        on(Command.FIND_PREVIOUS, tab -> true, inView(tab -> tab.findBar().step(false)));
        commands.on(Command.FIND_IN_PROJECT, () -> search.open(false));
        commands.on(Command.REPLACE_IN_PROJECT, () -> search.open(true));
        on(Command.COMPLETE, ownSource, inView(TextTab::complete));
        on(Command.TOGGLE_COMMENT, ownSource, inView(tab -> toggleComment(tab.area())));
        on(Command.FORMAT, ownSource, inView(this::format));
        on(Command.RENAME, ownSource, inView(tab -> new Renaming(context, edits).start(tab.area())));
        on(
                Command.TOGGLE_BREAKPOINT,
                tab -> tab.area().isAssembly(),
                tab -> context.workspace()
                        .breakpoints()
                        .toggle(tab.file(), tab.caret().line()));
    }

    private void bindGoCommands(Commands commands) {
        commands.on(Command.GO_TO_FILE, navigation::pickFile);
        commands.on(Command.GO_TO_SYMBOL, navigation::pickSymbol);
        commands.on(Command.GO_BACK, navigation::back);
        // The docking library's tabs would take this key before the window sees it.
        for (KeyStroke key : Command.GO_BACK.keys()) {
            tabs.component()
                    .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
                    .put(key, Command.GO_BACK);
        }
        tabs.component().getActionMap().put(Command.GO_BACK, commands.action(Command.GO_BACK));
        commands.on(Command.NEXT_TAB, () -> tabs.cycle(1));
        commands.on(Command.PREVIOUS_TAB, () -> tabs.cycle(-1));
        on(Command.GO_TO_LINE, tab -> true, navigation::pickLine);
        on(Command.GO_TO_DEFINITION, tab -> tab.area().isAssembly(), tab -> navigation.toDefinition(tab.area()));
        on(Command.FIND_USES, tab -> tab.area().isAssembly(), tab -> findUses(tab.area()));
    }

    /** Binds a command that is enabled while the active tab is a text tab that satisfies {@code need}. */
    private void on(Command command, Predicate<TextTab> need, Consumer<TextTab> work) {
        needs.put(command, need);
        context.host().commands().on(command, () -> tabs.activeText().ifPresent(work));
    }

    /** Shows the Editor panel before the command runs, so that no edit happens out of sight. */
    private Consumer<TextTab> inView(Consumer<TextTab> work) {
        return tab -> {
            context.host().show(Panel.EDITOR);
            work.accept(tab);
        };
    }

    private void enableCommands() {
        Commands commands = context.host().commands();
        needs.forEach((command, need) ->
                commands.setEnabled(command, tabs.activeText().filter(need).isPresent()));
        for (Command command : List.of(Command.CLOSE_TAB, Command.SAVE_ALL, Command.NEXT_TAB, Command.PREVIOUS_TAB)) {
            commands.setEnabled(command, tabs.active().isPresent());
        }
        for (Command command : List.of(Command.SAVE, Command.SAVE_AS)) {
            commands.setEnabled(command, tabs.activeBuffer().isPresent());
        }
        commands.setEnabled(Command.SWITCH_TEXT, tabs.canSwitchText());
        boolean hasSource = context.workspace()
                .project()
                .filter(project -> !project.isCartridge())
                .isPresent();
        for (Command command : List.of(
                Command.GO_TO_FILE, Command.GO_TO_SYMBOL, Command.FIND_IN_PROJECT, Command.REPLACE_IN_PROJECT)) {
            commands.setEnabled(command, hasSource);
        }
    }

    private static void toggleComment(CodeArea area) {
        area.apply(Typing.toggleComment(area.source(), area.getSelectionStart(), area.getSelectionEnd()));
    }

    private void format(TextTab tab) {
        long version = tab.buffer().version();
        Source source = new Source(tab.file(), tab.buffer().text());
        context.background().run(() -> Formatter.format(source), changes -> {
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
            List<Place> uses = context.language().uses(area.source(), area.getCaretPosition());
            if (uses.isEmpty()) {
                context.host().notice("There is no name here that a source defines.");
            } else {
                search.showUses(uses);
            }
        });
    }

    /** Opens and focuses a location, and records the previous one for Back. */
    public void goTo(Place place) {
        navigation.goTo(place);
    }

    /** Opens a file, or activates its tab without moving the caret. */
    public void open(Path file) {
        navigation.open(file);
    }

    public Optional<Place> caret() {
        return tabs.activeText().map(TextTab::caret);
    }

    public Optional<Path> activeFile() {
        return tabs.active().map(Tab::file);
    }

    /** The manual's page and anchor for the word at the caret, if the active tab is assembly. */
    public Optional<String> manualAtCaret() {
        return tabs.activeText()
                .map(TextTab::area)
                .filter(CodeArea::isAssembly)
                .map(area -> context.language().manual(area.source(), area.getCaretPosition()));
    }

    /** Opens, scrolls to and marks the debugger's line, or clears the mark. It does not take the focus. */
    public void showExecution(Optional<Place> place) {
        markExecution(place);
        place.ifPresent(navigation::reveal);
    }

    /** Shades the lines that match the predicate, in every tab. */
    public void showNeverRun(Predicate<Place> lines) {
        context.setNeverRun(lines);
        tabs.component().repaint();
    }

    public void markExecution(Optional<Place> place) {
        tabs.showExecution(place);
    }

    /** The listener runs when the active tab, its caret or a dirty mark may have changed. */
    public void onChange(Runnable listener) {
        tabs.onChange(listener);
    }

    /** Call before leaving a project. Asks about unsaved text, then runs the callback unless the user cancels or a save fails. */
    public void closeAll(Runnable then) {
        Workspace workspace = context.workspace();
        tabs.saving().settle(workspace.buffers(), workspace::discardEdits, then);
    }
}
