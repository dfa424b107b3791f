package jobcon.vm.debug;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The newest lines of the game's output and the debugger's own. However much is written, its size is bounded. */
final class Log {
    static final int MAX_LINES = 2000;
    static final int MAX_LINE_BYTES = 400;

    private final Deque<LogLine> lines = new ArrayDeque<>();
    private final ByteArrayOutputStream open = new ByteArrayOutputStream();
    private int openedInFrame;
    private long count;

    void write(int value, int frame) {
        if (open.size() == 0) {
            openedInFrame = frame;
        }
        if (value == '\n') {
            endLine();
        } else if (value != '\r') {
            if (open.size() == MAX_LINE_BYTES) {
                endLine();
                openedInFrame = frame;
            }
            open.write(value);
        }
    }

    void add(LogLine.Source source, String text, int frame) {
        if (open.size() > 0) {
            endLine();
        }
        text.lines().forEach(line -> keep(new LogLine(count, frame, source, line)));
    }

    void clear() {
        count += open.size() > 0 ? 1 : 0;
        open.reset();
        lines.clear();
    }

    List<LogLine> lines() {
        List<LogLine> all = new ArrayList<>(lines);
        if (open.size() > 0) {
            all.add(openLine());
        }
        return all;
    }

    private void endLine() {
        keep(openLine());
        open.reset();
    }

    private LogLine openLine() {
        return new LogLine(count, openedInFrame, LogLine.Source.GAME, open.toString(StandardCharsets.UTF_8));
    }

    private void keep(LogLine line) {
        if (lines.size() == MAX_LINES) {
            lines.removeFirst();
        }
        lines.add(line);
        count++;
    }
}
