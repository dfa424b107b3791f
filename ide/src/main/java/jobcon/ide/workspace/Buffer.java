package jobcon.ide.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The text of an open file, with its unsaved edits. Lines end in a line feed, whatever line ends the file has. */
public final class Buffer {
    /** The state of the file on disk, compared with what was last read or saved. */
    public enum Disk {
        IN_STEP,
        /**
         * The file changed externally while the buffer had edits. {@link #keepMine} or {@link #revert} resolves that.
         */
        CONFLICT,
        /** The file was deleted. The text is kept, and saving creates the file again. */
        DELETED
    }

    /** One replacement of text. Listeners receive it after it is applied. */
    public record Change(int offset, String removed, String inserted) {
        void applyTo(StringBuilder text) {
            text.replace(offset, offset + removed.length(), inserted);
        }

        /**
         * The single replacement that turns one text into another, excluding their common leading and trailing lines.
         */
        static Change between(String before, String after) {
            int head = Lines.commonPrefix(before, after);
            int tail = Lines.commonSuffix(before, after, head);
            return new Change(
                    head, before.substring(head, before.length() - tail), after.substring(head, after.length() - tail));
        }
    }

    private static final AtomicLong VERSIONS = new AtomicLong();

    private final BufferHistory history = new BufferHistory(this);
    private final Listeners<Change> changes = new Listeners<>();
    private final Listeners<Buffer> states = new Listeners<>();
    private volatile Path path;
    private int moves;
    private String text;
    private @Nullable Lines lines;
    private long version = VERSIONS.incrementAndGet();
    private boolean dirty;
    private Disk disk = Disk.IN_STEP;
    /** The file as last seen, even in a conflict. */
    private DiskText saved;

    /** The file's stamp when it was last compared, so that an untouched one is not read again. */
    @Nullable
    volatile Object stamp;

    Buffer(Path path, DiskText saved) {
        this.path = path;
        this.saved = saved;
        text = saved.text();
    }

    /**
     * Whether a file is a PNG. Its buffer holds Base64, so use {@link #bytes} and {@link #setPicture} instead of the
     * text.
     */
    public static boolean isPicture(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** The bytes that saving would write. */
    public byte[] bytes() {
        return saved.encode(text);
    }

    public void setPicture(byte[] png) {
        setText(new DiskText(path, png).text());
    }

    /** Absolute, or {@code std/NAME}. It follows a {@link FileChores#move}. */
    public Path path() {
        return path;
    }

    public BufferHistory history() {
        return history;
    }

    /** The current text. It is not copied, and is safe to pass to another thread. */
    public String text() {
        return text;
    }

    /** A version number that increases with each change, and is unique across buffers. */
    public long version() {
        return version;
    }

    /** Whether closing it would lose text. */
    public boolean isDirty() {
        return dirty;
    }

    /** Whether this is a file of the standard library. */
    public boolean isReadOnly() {
        return !path.isAbsolute();
    }

    public Disk disk() {
        return disk;
    }

    /** The file's encoding and line ends, such as "UTF-8, CRLF". */
    public String encoding() {
        return saved.manner();
    }

    public int lineCount() {
        return lines().count();
    }

    /** Lines count from 1. */
    public String line(int number) {
        return lines().text(number);
    }

    /** The offset of a position, clamped to its line and to the text. */
    public int offsetOf(Place place) {
        return Math.min(lines().start(place.line()) + Math.max(place.column() - 1, 0), lines().end(place.line()));
    }

    public Place placeAt(int offset) {
        int line = lines().lineAt(offset);
        return new Place(path, line, offset - lines().start(line) + 1, 0);
    }

    public void replace(int offset, int length, String inserted) {
        apply(new Change(offset, text.substring(offset, offset + length), inserted));
    }

    /** Replaces only the run of whole lines that differs. */
    public void setText(String newText) {
        apply(Change.between(text, newText));
    }

    /** Discards the edits and restores the file's text; for a deleted file, its last known text. */
    public void revert() {
        disk = disk == Disk.CONFLICT ? Disk.IN_STEP : disk;
        setText(saved.text());
        tellState();
    }

    /** Resolves a conflict in favour of the buffer: the next save overwrites the external change. */
    public void keepMine() {
        if (disk == Disk.CONFLICT) {
            disk = Disk.IN_STEP;
            tellState();
        }
    }

    /** Calls back on every change, including the listener's own. The callback must not change the buffer. */
    public Subscription onChange(Consumer<Change> listener) {
        return changes.add(listener);
    }

    /** Calls back when {@link #isDirty}, {@link #disk} or {@link #encoding} may have changed. */
    public Subscription onState(Runnable listener) {
        return states.add(buffer -> listener.run());
    }

    Lines lines() {
        if (lines == null) {
            lines = new Lines(text);
        }
        return lines;
    }

    DiskText saved() {
        return saved;
    }

    void apply(Change change) {
        if (change.removed().isEmpty() && change.inserted().isEmpty()) {
            return;
        }
        if (isReadOnly()) {
            throw new IllegalStateException(path + " is read-only");
        }
        StringBuilder changed = new StringBuilder(text);
        change.applyTo(changed);
        text = changed.toString();
        history.record(change);
        lines = null;
        version = VERSIONS.incrementAndGet();
        boolean wasDirty = dirty;
        dirty = differs();
        changes.tell(change);
        if (dirty != wasDirty) {
            tellState();
        }
    }

    /** Handles the file's current contents: a clean buffer reloads, and a dirty buffer keeps its edits. */
    void found(Optional<DiskText> now) {
        if (now.isEmpty()) {
            disk = Disk.DELETED;
        } else if (now.get().isSameAs(saved)) {
            disk = disk == Disk.DELETED ? Disk.IN_STEP : disk;
        } else {
            boolean edited = disk == Disk.CONFLICT || !text.equals(saved.text());
            boolean clash = disk == Disk.CONFLICT || !now.get().text().equals(saved.text());
            saved = now.get();
            disk = edited && clash && !text.equals(saved.text()) ? Disk.CONFLICT : Disk.IN_STEP;
            if (!edited) {
                setText(saved.text());
            }
        }
        tellState();
    }

    /**
     * Records a save. The file may read back differently from {@code meant}: a pasted carriage return becomes a line
     * end.
     */
    void wrote(DiskText written, String meant) {
        saved = written;
        disk = Disk.IN_STEP;
        if (text.equals(meant)) {
            setText(written.text());
        }
        tellState();
    }

    /**
     * Counts the file moves that changed this buffer's path or file. A read that began before the last move is stale.
     */
    int moves() {
        return moves;
    }

    void moveTo(Path target) {
        path = target;
        moves++;
    }

    /** Applies the path updates of a file move. They are not recorded for undo, since a move cannot be undone. */
    void updatePaths(DiskText written, List<Change> changes) {
        saved = written;
        moves++;
        changes.forEach(history::applyBeneathSteps);
        tellState();
    }

    /** Restores unsaved text from an earlier run of the IDE. */
    void recover(String draft, boolean fileChangedSince) {
        if (fileChangedSince && disk == Disk.IN_STEP && !draft.equals(text)) {
            disk = Disk.CONFLICT;
        }
        setText(draft);
        tellState();
    }

    private boolean differs() {
        return disk != Disk.IN_STEP || !text.equals(saved.text());
    }

    private void tellState() {
        dirty = differs();
        states.tell(this);
    }
}
