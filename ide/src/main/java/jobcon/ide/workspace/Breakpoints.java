package jobcon.ide.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.spec.file.FileException;
import org.jspecify.annotations.Nullable;

/**
 * The project's line breakpoints, at most one on a line. Each follows its statement through edits and reloads. Deleting
 * the statement removes the breakpoint, and undoing the deletion or pasting the statement restores it.
 */
public final class Breakpoints {
    /** The lines that a change deleted, with their breakpoints numbered relative to the first line. */
    private record Cut(String text, List<Breakpoint> breakpoints) {}

    private final Map<Integer, Breakpoint> byId = new LinkedHashMap<>();
    private final Listeners<Breakpoints> listeners = new Listeners<>();
    private final Buffers buffers;
    private @Nullable Cut cut;
    private int lastId;

    Breakpoints(Buffers buffers) {
        this.buffers = buffers;
        buffers.edits.add(edited -> follow(edited.buffer(), edited.change()));
    }

    /** By file, then line. */
    public List<Breakpoint> all() {
        return byId.values().stream()
                .sorted(Comparator.comparing(Breakpoint::file).thenComparingInt(Breakpoint::line))
                .toList();
    }

    public List<Breakpoint> in(Path file) {
        Path key = Buffers.key(file);
        return all().stream().filter(point -> point.file().equals(key)).toList();
    }

    public Optional<Breakpoint> at(Path file, int line) {
        return in(file).stream().filter(point -> point.line() == line).findFirst();
    }

    /** Returns the breakpoint on a line, creating it if there is none. */
    public Breakpoint add(Path file, int line) {
        return at(file, line).orElseGet(() -> {
            Breakpoint made = new Breakpoint(++lastId, Buffers.key(file), line, true, "", 0, "");
            // Only a file with a buffer is watched.
            bufferOf(made.file());
            byId.put(made.id(), made);
            listeners.tell(this);
            return made;
        });
    }

    public void toggle(Path file, int line) {
        at(file, line).ifPresentOrElse(this::remove, () -> add(file, line));
    }

    /**
     * Updates the conditions of the breakpoint with the same id. Its line is kept, since it may have moved meanwhile.
     */
    public void update(Breakpoint changed) {
        Breakpoint old = byId.get(changed.id());
        if (old != null) {
            byId.put(
                    old.id(),
                    old.withEnabled(changed.enabled())
                            .withRules(changed.condition(), changed.hitCount(), changed.job()));
            listeners.tell(this);
        }
    }

    public void remove(Breakpoint breakpoint) {
        if (byId.remove(breakpoint.id()) != null) {
            listeners.tell(this);
        }
    }

    public void clear() {
        byId.clear();
        cut = null;
        listeners.tell(this);
    }

    /** Calls back when a breakpoint is added, removed, changed or moved. */
    public Subscription onChange(Runnable listener) {
        return listeners.add(self -> listener.run());
    }

    void move(FileMove move) {
        byId.replaceAll((id, point) -> point.withFile(move.apply(point.file())));
        listeners.tell(this);
    }

    /** The source text of each breakpoint's line, by which {@link #restore} finds the line again. */
    Map<Breakpoint, String> statements() {
        Map<Breakpoint, String> statements = new LinkedHashMap<>();
        all().forEach(point -> statements.put(
                point,
                buffers.find(point.file())
                        .map(buffer -> buffer.line(point.line()).strip())
                        .orElse("")));
        return statements;
    }

    /** Puts each remembered breakpoint on the nearest line with its statement, as the file may have changed. */
    void restore(Map<Breakpoint, String> remembered) {
        remembered.forEach((point, text) -> bufferOf(point.file()).ifPresent(buffer -> {
            String statement = LineMap.statement(text);
            int line = IntStream.rangeClosed(1, buffer.lineCount())
                    .filter(number -> LineMap.statement(buffer.line(number)).equals(statement))
                    .boxed()
                    .min(Comparator.comparingInt(number -> Math.abs(number - point.line())))
                    .orElse(Math.min(point.line(), buffer.lineCount()));
            put(new Breakpoint(
                    ++lastId, point.file(), line, point.enabled(), point.condition(), point.hitCount(), point.job()));
        }));
        listeners.tell(this);
    }

    private Optional<Buffer> bufferOf(Path file) {
        try {
            return Optional.of(buffers.get(file));
        } catch (FileException unreadable) {
            return Optional.empty();
        }
    }

    private void put(Breakpoint point) {
        if (at(point.file(), point.line()).isEmpty()) {
            byId.put(point.id(), point);
        }
    }

    private void follow(Buffer buffer, Buffer.Change change) {
        if (change.removed().indexOf('\n') < 0 && change.inserted().indexOf('\n') < 0) {
            return;
        }
        List<Breakpoint> before = in(buffer.path());
        if (before.isEmpty() && cut == null) {
            return;
        }
        LineShift shift = new LineShift(buffer.text(), change);
        before.forEach(point -> byId.remove(point.id()));
        List<Breakpoint> lost = new ArrayList<>();
        for (Breakpoint point : before) {
            shift.follow(point.line())
                    .ifPresentOrElse(
                            line -> put(point.withLine(line)),
                            () -> lost.add(point.withLine(point.line() - shift.firstLine() + 1)));
        }
        if (cut != null && !change.inserted().isBlank()) {
            paste(cut, buffer, shift);
        }
        if (!lost.isEmpty()) {
            cut = new Cut(shift.oldLines(), lost);
        }
        if (!in(buffer.path()).equals(before)) {
            listeners.tell(this);
        }
    }

    private void paste(Cut taken, Buffer buffer, LineShift shift) {
        LineMap map = new LineMap(taken.text(), shift.newLines());
        Lines old = new Lines(taken.text());
        for (Breakpoint point : taken.breakpoints()) {
            int line = map.newLine(point.line()).orElse(0) + shift.firstLine() - 1;
            String statement = LineMap.statement(old.text(point.line()));
            if (line >= shift.firstLine()
                    && shift.wrote(statement)
                    && LineMap.statement(buffer.line(line)).equals(statement)) {
                put(new Breakpoint(
                        point.id(),
                        buffer.path(),
                        line,
                        point.enabled(),
                        point.condition(),
                        point.hitCount(),
                        point.job()));
                cut = null;
            }
        }
    }
}
