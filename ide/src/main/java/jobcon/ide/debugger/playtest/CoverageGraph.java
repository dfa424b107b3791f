package jobcon.ide.debugger.playtest;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;

/** A graph of the share of the instructions that have run, from 0 to 100%, against the frames played. */
@SuppressWarnings("serial")
final class CoverageGraph extends JComponent {
    private static final int FILL_ALPHA = 48;
    private static final int GRID_ROWS = 4;

    private record Step(long frames, double share) {}

    /** Only the points at which coverage grew, so there is at most one for each instruction. */
    private final List<Step> steps = new ArrayList<>();

    private long frames;

    CoverageGraph() {
        setToolTipText("Coverage, from 0 to 100%, against the frames played");
    }

    void clear() {
        steps.clear();
        frames = 0;
        repaint();
    }

    void extend(long played, double share) {
        frames = played;
        if (steps.isEmpty() || share > steps.get(steps.size() - 1).share()) {
            steps.add(new Step(played, share));
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        int right = getWidth() - 1;
        int bottom = getHeight() - 1;
        pen.setColor(ThemeColor.BORDER.color());
        pen.drawRect(0, 0, right, bottom);
        for (int row = 1; row < GRID_ROWS; row++) {
            pen.drawLine(0, bottom * row / GRID_ROWS, right, bottom * row / GRID_ROWS);
        }
        if (frames > 0) {
            paintCurve(pen, right, bottom);
        }
        pen.dispose();
    }

    private void paintCurve(Graphics2D pen, int right, int bottom) {
        Path2D curve = new Path2D.Double();
        curve.moveTo(0, bottom);
        for (Step step : steps) {
            curve.lineTo((double) right * step.frames() / frames, 1 + (bottom - 1) * (1 - step.share()));
        }
        curve.lineTo(right, curve.getCurrentPoint().getY());
        Color color = ThemeColor.GOOD.color();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(color);
        pen.setStroke(new BasicStroke(Theme.scale(2), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        pen.draw(curve);
        curve.lineTo(right, bottom);
        pen.setColor(new Color(color.getRed(), color.getGreen(), color.getBlue(), FILL_ALPHA));
        pen.fill(curve);
    }
}
