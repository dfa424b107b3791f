package jobcon.ide.editor.text;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.Position;
import jobcon.ide.service.text.TextRange;

/** Converts between a code area's offsets, lines and columns, and points. Lines and columns start at 1. */
public final class TextPositions {
    private final CodeArea area;

    TextPositions(CodeArea area) {
        this.area = area;
    }

    int lineAt(int offset) {
        return area.getDocument().getDefaultRootElement().getElementIndex(offset) + 1;
    }

    /** A line or column out of range is clamped. */
    public int offsetOf(int line, int column) {
        Element row = area.getDocument()
                .getDefaultRootElement()
                .getElement(Math.max(1, Math.min(line, area.getLineCount())) - 1);
        return row.getStartOffset() + Math.max(0, Math.min(column, row.getEndOffset() - row.getStartOffset()) - 1);
    }

    int endOf(int line) {
        return offsetOf(line, Integer.MAX_VALUE);
    }

    public TextRange placeOf(int offset) {
        int line = lineAt(offset);
        return new TextRange(area.file(), line, offset - offsetOf(line, 1) + 1, 0);
    }

    /** An offset that moves with the text. */
    Position track(int offset) {
        try {
            return area.getDocument().createPosition(offset);
        } catch (BadLocationException outside) {
            throw new IllegalArgumentException(outside);
        }
    }

    /** The bounds of the character at an offset; empty if it is folded away or the area has no size yet. */
    public Optional<Rectangle> boundsOf(int offset) {
        try {
            return area.getFoldManager().isLineHidden(lineAt(offset) - 1)
                    ? Optional.empty()
                    : Optional.ofNullable(area.modelToView2D(offset)).map(Rectangle2D::getBounds);
        } catch (BadLocationException outside) {
            throw new IllegalArgumentException(outside);
        }
    }

    /** The offset of the character under a point, if there is one. */
    public OptionalInt characterAt(Point point) {
        int nearest = area.viewToModel2D(point);
        Optional<Rectangle> bounds = boundsOf(Math.max(0, nearest));
        if (bounds.isEmpty() || point.y >= bounds.get().y + bounds.get().height) {
            return OptionalInt.empty();
        }
        int line = lineAt(nearest);
        int offset = point.x < bounds.get().x ? Math.max(offsetOf(line, 1), nearest - 1) : nearest;
        return offset < endOf(line) ? OptionalInt.of(offset) : OptionalInt.empty();
    }
}
