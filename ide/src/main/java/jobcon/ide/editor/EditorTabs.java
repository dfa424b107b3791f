package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.files.FileMove;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;

/**
 * Opens and closes the editor's tabs, and keeps them in step with the project's files. The active tab is the front tab
 * of the focused group. A file may have a tab in each group; the two share its buffer, and so its undo history.
 */
final class EditorTabs {
    private final EditorContext context;
    private final SaveController saving;
    private final EditorTabFactory factory;
    private final EditorGroups groups;
    private final EditorSession session;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<TextRange> execution = Optional.empty();
    private boolean changePosted;

    EditorTabs(EditorContext context) {
        this.context = context;
        saving = new SaveController(context, this);
        factory = new EditorTabFactory(context, saving, this::prepare, this::switchText);
        groups = new EditorGroups(context, this::close, this::changed);
        session = new EditorSession(context, this, groups);

        Workspace workspace = context.workspace();
        workspace.onClosing(session::save);
        workspace.onProject(this::restoreSession);
        workspace.onBufferState(this::follow);
        workspace.fileOperations().onDelete(path -> closeWithoutAsking(file -> file.startsWith(path)));
        workspace.fileOperations().onMove(this::follow);
        workspace.builds().onDiagnostics(problems -> {
            if (workspace.builds().isStale()) {
                texts().forEach(tab -> tab.showWhileTyping(problems));
            }
        });
        workspace.builds().onBuild(build -> texts().forEach(TextTab::showBuild));
        workspace.breakpoints().onChange(groups::repaint);
        context.host().onRestyle(() -> texts().forEach(TextTab::restyle));
    }

    JComponent component() {
        return groups;
    }

    SaveController saving() {
        return saving;
    }

    EditorSplitCommands splitCommands() {
        return new EditorSplitCommands(context, this, groups);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    /** Coalesces change notifications, since one key can move the caret several times. */
    private void changedSoon() {
        if (!changePosted) {
            changePosted = true;
            SwingUtilities.invokeLater(() -> {
                changePosted = false;
                changed();
            });
        }
    }

    /** Every tab, starting with those of the focused group. */
    private Stream<EditorTab> all() {
        return Stream.concat(Stream.of(groups.focused()), groups.other().stream())
                .flatMap(EditorTabGroup::tabs);
    }

    Stream<TextTab> texts() {
        return all().filter(TextTab.class::isInstance).map(TextTab.class::cast);
    }

    <T extends EditorTab> Optional<T> active(Class<T> kind) {
        return groups.focused().front().filter(kind::isInstance).map(kind::cast);
    }

    Optional<Path> activeFile() {
        return groups.focused().frontFile();
    }

    Optional<TextRange> caret() {
        return active(TextTab.class).map(TextTab::caret);
    }

    /** A file's tabs, starting with that of the focused group. */
    <T extends EditorTab> Stream<T> findAll(Path file, Class<T> kind) {
        return all().filter(tab -> tab.file().equals(file))
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    <T extends EditorTab> Optional<T> find(Path file, Class<T> kind) {
        return findAll(file, kind).findFirst();
    }

    /** A file's text tab, if it is in front in one of the groups. */
    Optional<TextTab> findInFront(Path file) {
        return findAll(file, TextTab.class)
                .filter(tab -> groups.all().stream().anyMatch(group -> tab.equals(group.getSelectedComponent())))
                .findFirst();
    }

    /** Makes commands act on a group that has the file, preferring one that has it in front. */
    void focusGroupWith(Path file) {
        findInFront(file)
                .or(() -> find(file, TextTab.class))
                .flatMap(groups::groupOf)
                .ifPresent(groups::setFocused);
    }

    /** Opens a file in the background, unless either group has it. */
    void ensureOpen(Path file) throws FileException {
        if (find(file, EditorTab.class).isEmpty()) {
            openIn(groups.focused(), file);
        }
    }

    BufferTab ensureOpen(TextBuffer buffer) {
        return find(buffer.path(), BufferTab.class).orElseGet(() -> add(groups.focused(), factory.create(buffer)));
    }

    /** Returns a file's tab in a group, creating it in the background if needed. */
    EditorTab openIn(EditorTabGroup group, Path file) throws FileException {
        Optional<EditorTab> known = group.find(file);
        return known.isPresent() ? known.get() : add(group, factory.create(file));
    }

    EditorTab copyTo(EditorTabGroup group, EditorTab tab) {
        return add(group, factory.copy(tab, tab.file()));
    }

    <T extends EditorTab> T add(EditorTabGroup group, T tab) {
        group.addTab("", tab);
        label();
        return tab;
    }

    private void prepare(TextTab tab) {
        tab.area().addCaretListener(event -> changedSoon());
        markExecution(tab);
    }

    private void label() {
        List<Path> files = all().map(EditorTab::file).toList();
        groups.all().forEach(group -> group.label(files));
    }

    /** Activates a file's tab in the focused group, or tells the user why it cannot be opened. */
    Optional<EditorTab> activate(Path file) {
        try {
            EditorTab tab = openIn(groups.focused(), file);
            groups.focused().setSelectedComponent(tab);
            session.save();
            return Optional.of(tab);
        } catch (FileException unreadable) {
            context.host().error("Cannot Open " + file.getFileName(), String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        }
    }

    void focus() {
        groups.focused().focus();
    }

    /** Focuses the active tab after components were removed, from which Swing first transfers the focus elsewhere. */
    void refocus() {
        EditorTabGroup group = groups.focused();
        group.focus();
        SwingUtilities.invokeLater(group::focus);
    }

    /** Activates a neighbour of the active tab, which must exist. */
    void cycle(int step) {
        groups.focused().cycle(step);
        focus();
    }

    boolean canSwitchText() {
        return active(BufferTab.class).filter(factory::hasOtherView).isPresent();
    }

    /** Toggles the active tab between the map editor and the map's text. */
    void switchText() {
        active(BufferTab.class).filter(factory::hasOtherView).ifPresent(old -> {
            groups.focused().replace(old, factory.otherView(old));
            changed();
            refocus();
        });
    }

    /** Ensures that a dirty buffer has a tab. This is deferred, since the buffer may be in the middle of an edit. */
    private void follow(TextBuffer buffer) {
        changedSoon();
        SwingUtilities.invokeLater(() -> {
            label();
            if (buffer.isDirty() && context.workspace().buffers().contains(buffer)) {
                ensureOpen(buffer);
            }
        });
    }

    /** Each moved file gets a new tab in the old one's place, since a file's name decides how it is shown. */
    private void follow(FileMove move) {
        execution = execution.map(move::apply);
        for (EditorTab old : all().toList()) {
            Path file = old instanceof BufferTab ? old.file() : move.apply(old.file());
            if (file.startsWith(move.to())) {
                reopen(old, file);
            }
        }
        label();
        session.save();
        changed();
    }

    private void reopen(EditorTab old, Path file) {
        boolean hadFocus = old.focusTarget().isFocusOwner();
        factory.dispose(old);
        EditorTab next = factory.copy(old, file);
        groups.groupOf(old).orElseThrow().replace(old, next);
        if (next instanceof PicturePreviewTab picture) {
            picture.load();
        }
        if (hadFocus) {
            refocus();
        }
    }

    void showExecution(Optional<TextRange> place) {
        execution = place;
        texts().forEach(this::markExecution);
    }

    private void markExecution(TextTab tab) {
        tab.showExecution(execution.stream()
                .filter(place -> place.file().equals(tab.file()))
                .mapToInt(TextRange::line)
                .findFirst());
    }

    /** Asks about unsaved text only if this is the file's last tab. */
    void close(EditorTab tab) {
        boolean last = findAll(tab.file(), EditorTab.class).count() == 1;
        saving.confirmUnsaved(
                last && tab instanceof BufferTab text ? List.of(text.buffer()) : List.of(),
                () -> {},
                () -> closeNow(tab));
    }

    /** Closes every tab of the matching files, and discards their unsaved text. */
    void closeWithoutAsking(Predicate<Path> files) {
        all().filter(tab -> files.test(tab.file())).toList().forEach(this::closeNow);
    }

    private void closeNow(EditorTab tab) {
        remove(tab);
        if (tab instanceof BufferTab text && find(tab.file(), BufferTab.class).isEmpty()) {
            context.workspace().closeBuffer(text.buffer());
        }
        groups.removeEmptyGroup();
        label();
        session.save();
        refocus();
    }

    /** Removes a tab, and leaves its buffer open. */
    void remove(EditorTab tab) {
        groups.groupOf(tab).ifPresent(group -> group.remove(tab));
        factory.dispose(tab);
    }

    void saveSession() {
        session.save();
    }

    void restoreSession() {
        all().toList().forEach(this::remove);
        groups.removeEmptyGroup();
        execution = Optional.empty();
        session.restore();
        changed();
        SwingUtilities.invokeLater(this::focus);
    }
}
