package jobcon.ide.editor;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.FileMove;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;
import jobcon.spec.file.FileException;

/** The tabbed pane of open files. It tracks changes to the project's files, and is saved and restored with the project. */
final class Tabs {
    private final Context context;
    private final Saving saving;
    private final Map<Component, Tab> tabs = new HashMap<>();
    /** The hidden editors of maps that are shown as text, kept to preserve their view state. */
    private final Map<Buffer, AssetTab> setAside = new HashMap<>();

    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Place> execution = Optional.empty();
    private boolean changePosted;
    private final JTabbedPane pane = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT) {
        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (getTabCount() == 0) {
                Widgets.paintHint(
                        this, graphics, "No file is open.\n" + Command.GO_TO_FILE.keysText() + " finds one by name.");
            }
        }
    };

    Tabs(Context context) {
        this.context = context;
        saving = new Saving(context, this);
        pane.setName("editor.tabs");
        pane.setFocusable(false);
        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, true);
        pane.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT, "Close");
        pane.putClientProperty(
                FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer) index -> close(at(index)));
        pane.addChangeListener(event -> {
            active().filter(PictureTab.class::isInstance).ifPresent(tab -> ((PictureTab) tab).load());
            changed();
        });
        pane.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                int index = pane.indexAtLocation(event.getX(), event.getY());
                if (index >= 0 && SwingUtilities.isMiddleMouseButton(event)) {
                    close(at(index));
                } else {
                    focus();
                }
            }
        });

        Workspace workspace = context.workspace();
        workspace.onClosing(this::remember);
        workspace.onProject(this::restore);
        workspace.onBufferState(this::follow);
        workspace
                .chores()
                .onDelete(path -> all().filter(tab -> tab.file().startsWith(path))
                        .toList()
                        .forEach(this::drop));
        workspace.chores().onMove(this::follow);
        workspace.builds().onBuild(build -> texts().forEach(TextTab::showBuild));
        workspace.breakpoints().onChange(pane::repaint);
        context.host().onRestyle(() -> texts().forEach(TextTab::restyle));
    }

    JComponent component() {
        return pane;
    }

    Saving saving() {
        return saving;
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

    private Tab at(int index) {
        return Objects.requireNonNull(tabs.get(pane.getComponentAt(index)));
    }

    private Stream<Tab> all() {
        return IntStream.range(0, pane.getTabCount()).mapToObj(this::at);
    }

    private Stream<TextTab> texts() {
        return all().filter(TextTab.class::isInstance).map(TextTab.class::cast);
    }

    Optional<Tab> active() {
        return Optional.ofNullable(tabs.get(pane.getSelectedComponent()));
    }

    Optional<TextTab> activeText() {
        return active().filter(TextTab.class::isInstance).map(TextTab.class::cast);
    }

    Optional<BufferTab> activeBuffer() {
        return active().filter(BufferTab.class::isInstance).map(BufferTab.class::cast);
    }

    Optional<BufferTab> holding(Path file) {
        return find(file).filter(BufferTab.class::isInstance).map(BufferTab.class::cast);
    }

    Optional<TextTab> text(Path file) {
        return texts().filter(tab -> tab.file().equals(file)).findFirst();
    }

    Optional<Tab> find(Path file) {
        return all().filter(tab -> tab.file().equals(file)).findFirst();
    }

    /** Returns a file's tab, creating it in the background if needed. */
    Tab open(Path file) throws FileException {
        Optional<Tab> known = find(file);
        if (known.isPresent()) {
            return known.get();
        }
        if (PictureTab.shows(file) && !Buffer.isPicture(file)) {
            return add(new PictureTab(file));
        }
        return open(context.workspace().buffer(file));
    }

    private BufferTab open(Buffer buffer) {
        return holding(buffer.path()).orElseGet(() -> add(tabFor(buffer)));
    }

    private BufferTab tabFor(Buffer buffer) {
        Optional<AssetEditor> editor = context.assetEditor(buffer);
        if (editor.isEmpty()) {
            return textTab(buffer);
        }
        AssetTab tab = new AssetTab(context, buffer, editor.get(), saving);
        return editor.get().prefersText() ? textInPlaceOf(tab) : tab;
    }

    private TextTab textTab(Buffer buffer) {
        TextTab tab = new TextTab(context, buffer, saving);
        tab.area().addCaretListener(event -> changedSoon());
        markExecution(tab);
        return tab;
    }

    private TextTab textInPlaceOf(AssetTab map) {
        setAside.put(map.buffer(), map);
        TextTab text = textTab(map.buffer());
        text.banners().offerMap(this::switchText);
        return text;
    }

    boolean canSwitchText() {
        return activeBuffer()
                .filter(tab ->
                        tab instanceof AssetTab ? !Buffer.isPicture(tab.file()) : setAside.containsKey(tab.buffer()))
                .isPresent();
    }

    /** Toggles the active tab between the map editor and the map's text. */
    void switchText() {
        if (!canSwitchText()) {
            return;
        }
        BufferTab old = activeBuffer().orElseThrow();
        BufferTab next;
        if (old instanceof AssetTab map) {
            next = textInPlaceOf(map);
        } else {
            next = Objects.requireNonNull(setAside.remove(old.buffer()));
            // The theme may have changed while it was out of the window.
            SwingUtilities.updateComponentTreeUI(next.component());
            old.close();
        }
        replace(old, next);
        changed();
        // Later, because Swing first transfers the focus from the removed component.
        SwingUtilities.invokeLater(this::focus);
    }

    private <T extends Tab> T add(T tab) {
        tabs.put(tab.component(), tab);
        pane.addTab("", tab.component());
        all().forEach(this::label);
        return tab;
    }

    /** Activates a file's tab, or tells the user why it cannot be opened. */
    Optional<Tab> front(Path file) {
        try {
            Tab tab = open(file);
            pane.setSelectedComponent(tab.component());
            remember();
            return Optional.of(tab);
        } catch (FileException unreadable) {
            context.host().error("Cannot Open " + file.getFileName(), String.valueOf(unreadable.getMessage()));
            return Optional.empty();
        }
    }

    void focus() {
        active().map(Tab::focusTarget).ifPresent(JComponent::requestFocus);
    }

    void cycle(int step) {
        if (pane.getTabCount() > 0) {
            pane.setSelectedIndex(Math.floorMod(pane.getSelectedIndex() + step, pane.getTabCount()));
            focus();
        }
    }

    static Icon icon(Path file) {
        if (!file.isAbsolute()) {
            return Icons.LOCK;
        }
        if (TextTab.isMml(file)) {
            return Icons.MUSIC;
        }
        return PictureTab.shows(file) ? Icons.PICTURE : TextTab.isAssembly(file) ? Icons.SOURCE : Icons.FILE;
    }

    private void label(Tab tab) {
        Path file = tab.file();
        boolean ambiguous = all().anyMatch(
                        other -> !other.file().equals(file) && other.file().endsWith(file.getFileName()));
        String name = ambiguous || !file.isAbsolute() ? context.nameOf(file) : String.valueOf(file.getFileName());
        boolean dirty = tab instanceof BufferTab text && text.buffer().isDirty();
        String manner = tab instanceof BufferTab text
                ? "\n"
                        + (text.buffer().isReadOnly()
                                ? "Standard library, read-only"
                                : text.buffer().encoding())
                : "";
        int index = pane.indexOfComponent(tab.component());
        // A tab title has no option to disable HTML; a leading space does it.
        pane.setTitleAt(index, (name.startsWith("<") ? " " : "") + name + (dirty ? " •" : ""));
        pane.setIconAt(index, icon(file));
        pane.setToolTipTextAt(index, Tips.html(List.of(Tips.text(file + manner))));
    }

    /** Ensures that a dirty buffer has a tab. This is deferred, since the buffer may be in the middle of an edit. */
    private void follow(Buffer buffer) {
        changedSoon();
        SwingUtilities.invokeLater(() -> {
            find(buffer.path()).ifPresent(this::label);
            if (buffer.isDirty() && context.workspace().buffers().contains(buffer)) {
                open(buffer);
            }
        });
    }

    /** Each moved file gets a new tab in the old one's place, since a file's name decides how it is shown. */
    private void follow(FileMove move) {
        execution = execution.map(move::apply);
        for (Tab old : all().toList()) {
            Path file = old instanceof BufferTab ? old.file() : move.apply(old.file());
            if (file.startsWith(move.to())) {
                reopen(old, file);
            }
        }
        all().forEach(this::label);
        remember();
        changed();
    }

    private void reopen(Tab old, Path file) {
        boolean hadFocus = old.focusTarget().isFocusOwner();
        release(old);
        Tab next = old instanceof BufferTab text ? tabFor(text.buffer()) : new PictureTab(file);
        replace(old, next);
        if (old instanceof TextTab before && next instanceof TextTab after) {
            after.reveal(before.caret());
        }
        if (next instanceof PictureTab picture) {
            picture.load();
        }
        if (hadFocus) {
            SwingUtilities.invokeLater(this::focus);
        }
    }

    private void replace(Tab old, Tab next) {
        tabs.put(next.component(), next);
        pane.setComponentAt(pane.indexOfComponent(old.component()), next.component());
        tabs.remove(old.component());
        pane.repaint();
    }

    void showExecution(Optional<Place> place) {
        execution = place;
        texts().forEach(this::markExecution);
    }

    private void markExecution(TextTab tab) {
        tab.showExecution(execution.stream()
                .filter(place -> place.file().equals(tab.file()))
                .mapToInt(Place::line)
                .findFirst());
    }

    void close(Tab tab) {
        saving.settle(tab instanceof BufferTab text ? List.of(text.buffer()) : List.of(), () -> {}, () -> drop(tab));
    }

    /** Closes a tab without asking. */
    void drop(Tab tab) {
        remove(tab);
        if (tab instanceof BufferTab text) {
            context.workspace().closeBuffer(text.buffer());
        }
        all().forEach(this::label);
        remember();
        focus();
    }

    private void remove(Tab tab) {
        pane.remove(tab.component());
        tabs.remove(tab.component());
        release(tab);
    }

    private void release(Tab tab) {
        if (tab instanceof BufferTab text) {
            Optional.ofNullable(setAside.remove(text.buffer())).ifPresent(AssetTab::close);
            text.close();
        }
    }

    void remember() {
        context.workspace()
                .memory()
                .setOpenFiles(
                        all().map(tab -> tab instanceof TextTab text ? text.caret() : Place.of(tab.file(), 1))
                                .toList(),
                        active().map(Tab::file));
    }

    /** Reopens the project's remembered files, or else its main source, and every file with recovered text. */
    void restore() {
        all().toList().forEach(this::remove);
        execution = Optional.empty();
        Workspace workspace = context.workspace();
        List<Place> carets = new ArrayList<>(workspace.memory().openFiles());
        carets.removeIf(caret -> !caret.isLibrary() && !Files.exists(caret.file()));
        if (carets.isEmpty()) {
            workspace
                    .project()
                    .filter(project -> !project.isCartridge())
                    .ifPresent(project -> carets.add(Place.of(project.main(), 1)));
        }
        for (Place caret : carets) {
            try {
                if (open(caret.file()) instanceof TextTab text) {
                    text.reveal(caret);
                }
            } catch (FileException unreadable) {
                context.host().notice(String.valueOf(unreadable.getMessage()));
            }
        }
        workspace.dirtyBuffers().forEach(buffer -> open(buffer).banners().showRecovered());
        Optional<Path> front =
                workspace.dirtyBuffers().stream().map(Buffer::path).findFirst().or(workspace.memory()::activeFile);
        all().filter(tab -> front.equals(Optional.of(tab.file())))
                .forEach(tab -> pane.setSelectedComponent(tab.component()));
        changed();
        SwingUtilities.invokeLater(this::focus);
    }
}
