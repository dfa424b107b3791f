package jobcon.ide.workspace;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo for a buffer that no text area shows. Each change is a step. */
public final class BufferHistory {
    /** The oldest steps are forgotten beyond this many characters. */
    private static final long ROOM = 32 << 20;

    private final Buffer buffer;
    private final Deque<Buffer.Change> done = new ArrayDeque<>();
    private final Deque<Buffer.Change> undone = new ArrayDeque<>();
    private final Subscription subscription;
    private boolean stepping;

    public BufferHistory(Buffer buffer) {
        this.buffer = buffer;
        subscription = buffer.onChange(this::note);
    }

    public void undo() {
        takeBack(done, undone);
    }

    public void redo() {
        takeBack(undone, done);
    }

    public void close() {
        subscription.cancel();
    }

    private void note(Buffer.Change change) {
        if (stepping) {
            return;
        }
        undone.clear();
        done.push(change);
        long size = done.stream().mapToLong(BufferHistory::size).sum();
        while (size > ROOM && done.size() > 1) {
            size -= size(done.removeLast());
        }
    }

    private static long size(Buffer.Change change) {
        return (long) change.removed().length() + change.inserted().length();
    }

    private void takeBack(Deque<Buffer.Change> from, Deque<Buffer.Change> to) {
        Buffer.Change last = from.poll();
        if (last == null) {
            return;
        }
        String going = last.inserted();
        String returning = last.removed();
        Buffer.Change opposite = new Buffer.Change(last.offset(), going, returning, false);
        to.push(opposite);
        stepping = true;
        try {
            buffer.apply(opposite);
        } finally {
            stepping = false;
        }
    }
}
