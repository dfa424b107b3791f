package jobcon.vm.debug;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import jobcon.vm.debug.model.LogLine;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * The debugger's log: a bounded buffer of the game's output and the debugger's messages. Every byte is timestamped, so
 * the log can be shown as it was at any moment.
 */
final class DebugLog {
    static final int MAX_LINES = 2000;
    static final int MAX_LINE_BYTES = 400;

    private static final long TIMELESS = -1;
    private static final long STILL_OPEN = Long.MAX_VALUE;

    private final Deque<Line> lines = new ArrayDeque<>();
    private long count;

    /** @param at the start of the instruction that writes it */
    void write(int value, Moment at) {
        if (value == '\r') {
            return;
        }
        long time = time(at);
        Line line = lines.peekLast();
        if (line == null || line.ended != STILL_OPEN || (value != '\n' && line.length == MAX_LINE_BYTES)) {
            line = begin(new LogLine(count, at.frame(), LogLine.Source.GAME, ""), time);
        }
        if (value == '\n') {
            line.ended = time;
        } else {
            line.append(value, time);
        }
        trim();
    }

    /** Adds a message that is shown at every moment after {@code at}. */
    void add(LogLine.Source source, String text, Moment at) {
        add(source, text, at.frame(), time(at));
    }

    /** Adds a message that is not part of the run, and so survives a rewind. */
    void addTimeless(LogLine.Source source, String text, int frame) {
        add(source, text, frame, TIMELESS);
    }

    void clear() {
        lines.clear();
    }

    /** Discards everything written at or after a moment. */
    void dropFuture(Moment now) {
        long time = time(now);
        long next = lines.isEmpty() ? count : lines.getFirst().whole().number();
        lines.removeIf(line -> line.began >= time);
        for (Line line : lines) {
            line.cutAt(time);
            next = line.whole().number() + 1;
        }
        count = next;
    }

    /** The lines written before a moment. */
    List<LogLine> lines(Moment now) {
        long time = time(now);
        List<LogLine> shown = new ArrayList<>();
        for (Line line : lines) {
            if (line.began < time) {
                shown.add(line.asOf(time));
            }
        }
        return shown;
    }

    private void add(LogLine.Source source, String text, int frame, long time) {
        for (String part : text.lines().toList()) {
            begin(new LogLine(count, frame, source, part), time).ended = time;
            trim();
        }
    }

    private Line begin(LogLine start, long time) {
        Line last = lines.peekLast();
        if (last != null && last.ended == STILL_OPEN) {
            last.ended = time;
        }
        Line line = new Line(start, time);
        lines.add(line);
        count++;
        return line;
    }

    /** An unfinished last line does not count towards the limit. */
    private void trim() {
        if (lines.size() > (lines.getLast().ended == STILL_OPEN ? MAX_LINES + 1 : MAX_LINES)) {
            lines.removeFirst();
        }
    }

    private static long time(Moment moment) {
        return ((long) moment.frame() << Integer.SIZE) + moment.cycle() - Moment.BETWEEN_FRAMES;
    }

    /** The text that a line started with, and the bytes that the game has added since. */
    private static final class Line {
        final long began;
        long ended = STILL_OPEN;
        int length;

        private final LogLine start;
        private byte[] bytes = {};
        private long[] times = {};
        private @Nullable LogLine whole;

        Line(LogLine start, long began) {
            this.start = start;
            this.began = began;
        }

        void append(int value, long time) {
            if (length == bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.min(2 * length + 16, MAX_LINE_BYTES));
                times = Arrays.copyOf(times, bytes.length);
            }
            bytes[length] = (byte) value;
            times[length++] = time;
            whole = null;
        }

        void cutAt(long time) {
            if (ended >= time) {
                ended = STILL_OPEN;
                length = lengthAt(time);
                whole = null;
            }
        }

        LogLine asOf(long time) {
            int shown = lengthAt(time);
            return shown == length ? whole() : first(shown);
        }

        LogLine whole() {
            if (whole == null) {
                whole = first(length);
            }
            return whole;
        }

        private int lengthAt(long time) {
            int shown = length;
            while (shown > 0 && times[shown - 1] >= time) {
                shown--;
            }
            return shown;
        }

        private LogLine first(int shown) {
            String text = start.text() + new String(bytes, 0, shown, StandardCharsets.UTF_8);
            return new LogLine(start.number(), start.frame(), start.source(), text);
        }
    }
}
