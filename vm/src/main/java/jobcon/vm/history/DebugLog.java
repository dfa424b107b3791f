package jobcon.vm.history;

import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.RandomAccess;
import java.util.function.Predicate;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * The log of a run: a bounded buffer of the game's output and the debugger's messages. Every byte is timestamped, so
 * the log can be shown as it was at any moment. Not thread-safe.
 */
public final class DebugLog {
    public static final int MAX_LINES = 50_000;
    public static final int MAX_LINE_BYTES = 400;

    /** The most bytes of output in all lines together. */
    public static final int MAX_BYTES = 2_000_000;

    private static final long TIMELESS = -1;
    private static final int NO_ADDRESS = -1;
    private static final long STILL_OPEN = Long.MAX_VALUE;

    private final Deque<Line> lines = new ArrayDeque<>();
    private long count;
    private int bytes;

    /** Adds the output of a machine from now on. */
    public void record(Machine machine) {
        machine.setDebugOut(value -> write(value, machine));
    }

    /** Adds a byte that the machine's current instruction writes. */
    public void write(int value, Machine machine) {
        if (value == '\r') {
            return;
        }
        long time = time(machine.frame(), machine.cycle());
        Line line = lines.peekLast();
        if (line == null || line.ended != STILL_OPEN || (value != '\n' && line.isFullBefore(value))) {
            line = begin(machine.frame(), LogLine.Source.GAME, "", time);
            // The program counter is already past the instruction.
            line.address = machine.pc() - 1 & 0xFFFF;
        }
        if (value == '\n') {
            line.end(time);
        } else {
            line.append(value, time);
            bytes++;
        }
        trim();
    }

    /** Adds a message that is shown at every moment after {@code at}. */
    public void add(LogLine.Source source, String text, Moment at) {
        add(source, text, at.frame(), time(at));
    }

    /** Adds the line of a log point at an address. */
    public void addLogPoint(String text, Moment at, int address) {
        for (String part : text.lines().toList()) {
            Line line = begin(at.frame(), LogLine.Source.GAME, part, time(at));
            line.address = address;
            line.end(time(at));
            trim();
        }
    }

    /** Adds a message that is not part of the run, and so survives a rewind. */
    public void addTimeless(LogLine.Source source, String text, int frame) {
        add(source, text, frame, TIMELESS);
    }

    public void clear() {
        lines.clear();
        bytes = 0;
    }

    /** Discards everything written at or after a moment. */
    public void dropFuture(Moment now) {
        long time = time(now);
        long next = lines.isEmpty() ? count : lines.getFirst().number;
        List<Line> kept = lines.stream()
                .filter(line -> line.began < time)
                .map(line -> line.cutAt(time))
                .toList();
        clear();
        for (Line line : kept) {
            lines.add(line);
            bytes += line.length;
            next = line.number + 1;
        }
        count = next;
    }

    /** The lines written before a moment. The list never changes, and any thread may read it. */
    public List<LogLine> lines(Moment now) {
        long time = time(now);
        return new Excerpt(select(line -> line.began < time), time);
    }

    /** Like {@link #lines}, for those that begin at or after a moment. */
    public List<LogLine> linesFrom(Moment now) {
        long time = time(now);
        return new Excerpt(select(line -> line.began >= time), Long.MAX_VALUE);
    }

    private List<Line> select(Predicate<Line> wanted) {
        List<Line> selected = new ArrayList<>();
        for (Line line : lines) {
            if (wanted.test(line)) {
                selected.add(line.ended == STILL_OPEN ? line.copy() : line);
            }
        }
        return selected;
    }

    private void add(LogLine.Source source, String text, int frame, long time) {
        for (String part : text.lines().toList()) {
            begin(frame, source, part, time).end(time);
            trim();
        }
    }

    private Line begin(int frame, LogLine.Source source, String message, long time) {
        Line last = lines.peekLast();
        if (last != null && last.ended == STILL_OPEN) {
            last.end(time);
        }
        Line line = new Line(count++, frame, source, message, time);
        lines.add(line);
        return line;
    }

    /** An unfinished last line does not count towards the limit of lines. */
    private void trim() {
        while (bytes > MAX_BYTES || (lines.size() > MAX_LINES && lines.size() - openLines() > MAX_LINES)) {
            bytes -= lines.removeFirst().length;
        }
    }

    private int openLines() {
        return lines.getLast().ended == STILL_OPEN ? 1 : 0;
    }

    private static long time(Moment moment) {
        return time(moment.frame(), moment.cycle());
    }

    private static long time(int frame, int cycle) {
        return ((long) frame << Integer.SIZE) + cycle - Moment.BETWEEN_FRAMES;
    }

    /** Decodes a line only when it is read: of a flood, few lines ever are. */
    private static final class Excerpt extends AbstractList<LogLine> implements RandomAccess {
        private final List<Line> lines;
        private final long time;

        Excerpt(List<Line> lines, long time) {
            this.lines = lines;
            this.time = time;
        }

        @Override
        public LogLine get(int index) {
            return lines.get(index).asOf(time);
        }

        @Override
        public int size() {
            return lines.size();
        }
    }

    /** A message of the debugger's, or the bytes that the game has written. Once ended it never changes, so excerpts share it. */
    private static final class Line {
        private static final int FIRST_CAPACITY = 24;
        private static final int LONGEST_CHARACTER = 4;

        final long number;
        final long began;
        long ended = STILL_OPEN;
        int address = NO_ADDRESS;
        int length;
        private final int frame;
        private final LogLine.Source source;
        private final String message;
        private byte[] bytes = new byte[FIRST_CAPACITY];

        /** When each byte was written. Null while all were written as the line began, as those of {@code log} are. */
        private long @Nullable [] times;

        private @Nullable LogLine whole;

        Line(long number, int frame, LogLine.Source source, String message, long began) {
            this.number = number;
            this.frame = frame;
            this.source = source;
            this.message = message;
            this.began = began;
        }

        /** Whether a byte must go on a new line. A line ends early so as not to split a UTF-8 sequence. */
        boolean isFullBefore(int value) {
            int needed = value < 0xC0 ? 1 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : LONGEST_CHARACTER;
            return length + needed > MAX_LINE_BYTES;
        }

        void append(int value, long time) {
            if (times == null && time != began) {
                times = new long[bytes.length];
                Arrays.fill(times, began);
            }
            if (length == bytes.length) {
                bytes = Arrays.copyOf(bytes, Math.min(2 * length, MAX_LINE_BYTES));
                times = times == null ? null : Arrays.copyOf(times, bytes.length);
            }
            if (times != null) {
                times[length] = time;
            }
            bytes[length++] = (byte) value;
        }

        void end(long time) {
            ended = time;
        }

        /** This line as it was at a time, when it may still have been open. */
        Line cutAt(long time) {
            if (ended < time) {
                return this;
            }
            Line open = copy();
            open.length = lengthAt(time);
            return open;
        }

        /** An open line with the same text. */
        Line copy() {
            Line copy = new Line(number, frame, source, message, began);
            copy.address = address;
            copy.length = length;
            copy.bytes = bytes.clone();
            copy.times = times == null ? null : times.clone();
            return copy;
        }

        LogLine asOf(long time) {
            int shown = lengthAt(time);
            return shown == length ? whole() : first(shown);
        }

        /** Threads may race to fill the cache, which is harmless, since a record is immutable. */
        private LogLine whole() {
            LogLine decoded = whole;
            if (decoded == null) {
                decoded = first(length);
                whole = decoded;
            }
            return decoded;
        }

        /** For a time after the line began. */
        private int lengthAt(long time) {
            int shown = length;
            while (times != null && shown > 0 && times[shown - 1] >= time) {
                shown--;
            }
            return shown;
        }

        private LogLine first(int shown) {
            String text = message + new String(bytes, 0, shown, StandardCharsets.UTF_8);
            Optional<Moment> moment = began == TIMELESS
                    ? Optional.empty()
                    : Optional.of(new Moment(frame, (int) began + Moment.BETWEEN_FRAMES));
            OptionalInt at = address == NO_ADDRESS ? OptionalInt.empty() : OptionalInt.of(address);
            return new LogLine(number, frame, moment, source, text, at, ended != STILL_OPEN && shown == length);
        }
    }
}
