package jobcon.ide.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One file's text as the user has it. Lines end in a plain line feed, whatever the file has. */
public final class Buffer {
    /** How the file stands against what was last read or saved. */
    public enum Disk {
        IN_STEP,
        /** It changed outside while there were edits here. {@link #keepMine} or {@link #revert} settles that. */
        CONFLICT,
        /** It is gone. The text is kept, and saving makes the file again. */
        DELETED
    }

    /** One replacement, told after it is made. */
    public record Change(int offset, String removed, String inserted) {
        void applyTo(StringBuilder text) {
            text.replace(offset, offset + removed.length(), inserted);
        }

        /** The one replacement that turns a text into another, without the lines that they both start and end with. */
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

    /** The buffer of such a file is for {@link #bytes} and {@link #setPicture}: its text means nothing to a person. */
    public static boolean isPicture(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** What saving would write. */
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

    /** Costs nothing, and is safe to hand to another thread. */
    public String text() {
        return text;
    }

    /** Grows with each change; no two buffers share one. */
    public long version() {
        return version;
    }

    /** Whether closing it would lose text. */
    public boolean isDirty() {
        return dirty;
    }

    /** The standard library's files are. */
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

    /** The offset of a place, kept within its line and the text. */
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

    /** Drops the edits for what the file holds. A deleted file's last text comes back. */
    public void revert() {
        disk = disk == Disk.CONFLICT ? Disk.IN_STEP : disk;
        setText(saved.text());
        tellState();
    }

    /** Settles a conflict for the text here: the next save replaces the outside change. */
    public void keepMine() {
        if (disk == Disk.CONFLICT) {
            disk = Disk.IN_STEP;
            tellState();
        }
    }

    /** Hears every change, the listener's own too. It must not change the buffer in turn. */
    public Subscription onChange(Consumer<Change> listener) {
        return changes.add(listener);
    }

    /** Hears when {@link #isDirty}, {@link #disk} or {@link #encoding} may have changed. */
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

    /** Takes in what was found on disk: a clean buffer reloads, and one with edits keeps them. */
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

    /** The file may read back differently from {@code meant}: a pasted carriage return becomes a line end. */
    void wrote(DiskText written, String meant) {
        saved = written;
        disk = Disk.IN_STEP;
        if (text.equals(meant)) {
            setText(written.text());
        }
        tellState();
    }

    /** Counts the moves that have changed its path or its file. What was read before the last is out of date. */
    int moves() {
        return moves;
    }

    void moveTo(Path target) {
        path = target;
        moves++;
    }

    /** Takes in a move's changes to the file and to the text. They are no step of undo, since the move is none. */
    void updatePaths(DiskText written, List<Change> changes) {
        saved = written;
        moves++;
        changes.forEach(history::applyBeneathSteps);
        tellState();
    }

    /** Takes back unsaved text from an earlier run. */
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
