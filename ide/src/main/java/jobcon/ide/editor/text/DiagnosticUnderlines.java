package jobcon.ide.editor.text;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.text.Position;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.service.text.TextRange;

/** Underlines the diagnostics of one file. Between builds the underlines move with the text. */
public final class DiagnosticUnderlines {
    private record Mark(Position start, Position end, Diagnostic problem) {}

    private final CodeArea area;
    private List<Mark> marks = List.of();

    public DiagnosticUnderlines(CodeArea area) {
        this.area = area;
    }

    static ThemeColor color(Diagnostic problem) {
        return switch (problem.severity()) {
            case ERROR -> ThemeColor.ERROR;
            case WARNING -> ThemeColor.WARNING;
            case NOTE -> ThemeColor.LINK;
        };
    }

    /** Shows the diagnostics of a build of the current text. */
    public void show(List<Diagnostic> problems) {
        setMarks(marksOf(problems));
    }

    /**
     * Like {@link #show}, but the caret's line can only lose its marks, since a half-typed line is nearly always wrong.
     * A diagnostic that is already shown keeps its place.
     */
    public void showWhileTyping(List<Diagnostic> problems) {
        int caretLine = area.positions().lineAt(area.getCaretPosition());
        Predicate<Mark> onCaretLine =
                mark -> area.positions().lineAt(mark.start().getOffset()) == caretLine;
        Set<Diagnostic> fresh = Collections.newSetFromMap(new IdentityHashMap<>());
        fresh.addAll(problems);
        Map<Boolean, List<Mark>> byKept =
                marks.stream().collect(Collectors.partitioningBy(mark -> fresh.remove(mark.problem())));
        List<Mark> found = marksOf(problems.stream().filter(fresh::contains).toList());
        if (found.removeIf(onCaretLine)) {
            byKept.getOrDefault(false, List.of()).stream().filter(onCaretLine).forEach(found::add);
        }
        found.addAll(byKept.getOrDefault(true, List.of()));
        setMarks(found);
    }

    private List<Mark> marksOf(List<Diagnostic> problems) {
        List<Mark> found = new ArrayList<>();
        for (Diagnostic problem : problems) {
            usersPlace(problem).filter(at -> at.file().equals(area.file())).ifPresent(at -> {
                int start = area.positions().offsetOf(at.line(), at.column());
                int end = area.positions().offsetOf(at.line(), at.column() + at.length());
                found.add(
                        new Mark(area.positions().track(start), area.positions().track(end), problem));
            });
        }
        return found;
    }

    private void setMarks(List<Mark> found) {
        // Errors last, so that they are painted on top.
        found.sort(
                Comparator.comparing((Mark mark) -> mark.problem().severity()).reversed());
        marks = found;
        area.repaint();
    }

    /** A diagnostic inside the standard library is shown at the user's line that leads to it. */
    private static Optional<TextRange> usersPlace(Diagnostic problem) {
        return Stream.concat(
                        Stream.of(problem.location()), problem.notes().stream().map(Diagnostic.Note::location))
                .filter(at -> !at.file().isLibrary() && at.line() > 0)
                .findFirst()
                .map(TextRange::of);
    }

    public List<Diagnostic> at(int offset) {
        return select(mark ->
                mark.start().getOffset() <= offset && offset <= mark.end().getOffset());
    }

    List<Diagnostic> onLine(int line) {
        return select(mark -> area.positions().lineAt(mark.start().getOffset()) == line);
    }

    private List<Diagnostic> select(Predicate<Mark> wanted) {
        return marks.stream()
                .filter(wanted)
                .map(Mark::problem)
                .sorted(Comparator.comparing(Diagnostic::severity))
                .toList();
    }

    /** The colour of each line's worst problem. */
    Map<Integer, ThemeColor> byLine() {
        Map<Integer, ThemeColor> lines = new HashMap<>();
        marks.forEach(mark -> lines.put(area.positions().lineAt(mark.start().getOffset()), color(mark.problem())));
        return lines;
    }

    void paint(Graphics2D pen, int from, int to) {
        for (Mark mark : marks) {
            int start = mark.start().getOffset();
            if (start >= from && start <= to) {
                int end = Math.min(
                        mark.end().getOffset(),
                        area.positions().endOf(area.positions().lineAt(start)));
                pen.setColor(color(mark.problem()).color());
                area.positions()
                        .boundsOf(start)
                        .ifPresent(left -> area.positions().boundsOf(end).ifPresent(right -> wave(pen, left, right)));
            }
        }
    }

    private static void wave(Graphics2D pen, Rectangle left, Rectangle right) {
        float step = UIScale.scale(2f);
        float bottom = left.y + left.height - step / 2;
        float end = Math.max(right.x, left.x + 4 * step);
        Path2D wave = new Path2D.Float();
        wave.moveTo(left.x, bottom);
        for (int i = 1; left.x + i * step <= end; i++) {
            wave.lineTo(left.x + i * step, bottom - i % 2 * step);
        }
        pen.setStroke(new BasicStroke(UIScale.scale(1.1f)));
        pen.draw(wave);
    }
}
