package jobcon.ide.art.pixel;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.function.IntConsumer;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.GridView;
import jobcon.ide.kit.Hue;
import jobcon.ide.kit.Theme;

/** The whole sheet, small. A click goes to a picture, and a drag marks the frames of an animation. */
final class Overview implements GridView.Content {
    private final Drawing drawing;
    private final IntConsumer goTo;
    private final Runnable done;

    Overview(Drawing drawing, IntConsumer goTo, Runnable done) {
        this.drawing = drawing;
        this.goTo = goTo;
        this.done = done;
    }

    @Override
    public Dimension extent() {
        return drawing.bitmap().bounds().getSize();
    }

    @Override
    public void paint(Graphics2D pen, Rectangle visible, int side) {
        Paper.show(pen, drawing.shown().image(), visible, side);
        Frames frames = drawing.frames();
        pen.setColor(Hue.ORANGE.color());
        int bar = Theme.scale(2);
        for (int picture = frames.first(); picture <= frames.last(); picture++) {
            Rectangle area = Paper.enlarged(drawing.layout().boundsOf(picture), side);
            pen.fillRect(area.x, area.y + area.height, area.width, bar);
        }
        Paper.outline(pen, Paper.enlarged(drawing.pictureBounds(), side), Hue.ACCENT);
    }

    @Override
    public void press(Cell cell, MouseEvent event) {
        goTo.accept(drawing.layout().pictureAt(cell));
    }

    @Override
    public void drag(Cell cell, MouseEvent event) {
        int picture = drawing.layout().pictureAt(cell);
        if (picture != drawing.picture()) {
            drawing.markFrames(Frames.between(drawing.picture(), picture));
        }
    }

    @Override
    public void release(Cell cell, MouseEvent event) {
        done.run();
    }

    @Override
    public void hover(Optional<Cell> cell) {}
}
