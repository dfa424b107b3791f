package jobcon.ide.art.sound;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import jobcon.assembler.asset.mml.Instrument;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import org.jspecify.annotations.Nullable;

/** A graphical editor for a wave or an envelope. Each stroke is reported once, when the mouse button is released. */
@SuppressWarnings("serial")
final class InstrumentLevelsEditor extends JPanel {
    private static final int LEVELS = Instrument.LOUDEST + 1;
    private static final int RULER = 16;
    private static final int EDGE = 8;
    private static final int FEWEST_FRAMES = 30;

    private final Consumer<InstrumentLevels> onDrawn;
    private InstrumentLevels levels = new InstrumentLevels(false, List.of(0), 0);
    private int columns = FEWEST_FRAMES;
    private @Nullable Gesture gesture;

    InstrumentLevelsEditor(Consumer<InstrumentLevels> onDrawn) {
        this.onDrawn = onDrawn;
        setName("levels");
        setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (gesture == null) {
                    gesture = new Gesture(event);
                }
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (gesture != null) {
                    gesture.reach(event);
                    repaint();
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                finish();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    /** Shows some levels. A change of levels cancels any gesture in progress. */
    void showLevels(InstrumentLevels shown) {
        if (!shown.equals(levels)) {
            gesture = null;
            adopt(shown);
        }
    }

    private void adopt(InstrumentLevels shown) {
        levels = shown;
        // Leave spare columns, so that an envelope can be extended.
        int room = (shown.size() * 5 / 4 / FEWEST_FRAMES + 1) * FEWEST_FRAMES;
        columns = shown.isWave() ? shown.size() : Math.min(Instrument.Envelope.LONGEST, room);
        setToolTipText(
                shown.isWave()
                        ? "Drag to draw; with Shift, a straight line"
                        : "<html>Drag to draw; with Shift, a straight line<br>Click the ruler to set or clear the repeat, $"
                                + "<br>Right-click to set the end");
        repaint();
    }

    private void finish() {
        Gesture done = gesture;
        gesture = null;
        if (done != null) {
            adopt(done.drawn);
            onDrawn.accept(done.drawn);
        }
    }

    /** The left side of a step's column. */
    int xOf(int step) {
        return Theme.scale(EDGE) + step * (getWidth() - 2 * Theme.scale(EDGE)) / columns;
    }

    /** The top of a level's row. */
    int yOf(int level) {
        return Theme.scale(RULER) + (Instrument.LOUDEST - level) * (getHeight() - Theme.scale(RULER + EDGE)) / LEVELS;
    }

    private int stepAt(int x) {
        return Math.max(0, Math.min(columns - 1, (x - xOf(0)) * columns / Math.max(1, xOf(columns) - xOf(0))));
    }

    private int levelAt(int y) {
        int row = (y - Theme.scale(RULER)) * LEVELS / Math.max(1, yOf(-1) - Theme.scale(RULER));
        return Math.max(0, Math.min(Instrument.LOUDEST, Instrument.LOUDEST - row));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        InstrumentLevels shown = gesture == null ? levels : gesture.drawn;
        ThemeColor.PAPER.fill(pen, 0, 0, getWidth(), getHeight());
        pen.setColor(ThemeColor.CARD.color());
        for (int level = 0; level < LEVELS; level += 2) {
            pen.fillRect(xOf(0), yOf(level), xOf(columns) - xOf(0), yOf(level - 1) - yOf(level));
        }
        ThemeColor hue = shown.isWave() ? ThemeColor.TEAL : ThemeColor.ORANGE;
        int base = shown.isWave() ? yOf(LEVELS / 2 - 1) : yOf(-1);
        int gap = xOf(1) - xOf(0) > 4 ? 1 : 0;
        for (int step = 0; step < columns; step++) {
            int level = shown.at(step);
            int width = xOf(step + 1) - xOf(step) - gap;
            float strength = step < shown.size() ? 1 : 0.3f;
            pen.setColor(ColorFunctions.fade(hue.color(), 0.3f * strength));
            pen.fillRect(xOf(step), Math.min(base, yOf(level)), width, Math.abs(base - yOf(level)));
            pen.setColor(ColorFunctions.fade(hue.color(), strength));
            pen.fillRect(xOf(step), yOf(level), width, yOf(level - 1) - yOf(level));
        }
        paintRuler(pen, shown);
        pen.dispose();
    }

    private void paintRuler(Graphics2D pen, InstrumentLevels shown) {
        int height = Theme.scale(RULER) - 1;
        int baseline = height - Theme.scale(3);
        pen.setFont(ThemeFonts.small());
        ThemeColor.PANEL.fill(pen, 0, 0, getWidth(), height);
        boolean repeats = !shown.isWave() && shown.repeats();
        int repeatX = xOf(shown.repeatFrom());
        if (repeats) {
            pen.setColor(ColorFunctions.fade(ThemeColor.PURPLE.color(), 0.25f));
            pen.fillRect(repeatX, 0, xOf(shown.size()) - repeatX, height);
            ThemeColor.PURPLE.fill(pen, repeatX, 0, 1, yOf(-1));
            FlatUIUtils.drawString(this, pen, "$", repeatX + Theme.scale(3), baseline);
        }
        int every = shown.isWave() ? 8 : columns / FEWEST_FRAMES * 5;
        pen.setColor(ThemeColor.DIM.color());
        for (int step = 0; step < columns; step += every) {
            if (!repeats || Math.abs(xOf(step) - repeatX) > Theme.scale(RULER)) {
                FlatUIUtils.drawString(this, pen, String.valueOf(step), xOf(step) + Theme.scale(1), baseline);
            }
        }
    }

    private enum Action {
        PENCIL,
        LINE,
        END,
        REPEAT
    }

    private final class Gesture {
        private final Action action;
        private InstrumentLevels drawn = levels;
        private int lastStep;
        private int lastLevel;

        Gesture(MouseEvent press) {
            lastStep = stepAt(press.getX());
            lastLevel = levelAt(press.getY());
            if (!levels.isWave() && SwingUtilities.isRightMouseButton(press)) {
                action = Action.END;
            } else if (!levels.isWave() && press.getY() < Theme.scale(RULER)) {
                action = Action.REPEAT;
            } else {
                action = press.isShiftDown() ? Action.LINE : Action.PENCIL;
            }
        }

        void reach(MouseEvent event) {
            int step = stepAt(event.getX());
            int level = levelAt(event.getY());
            drawn = switch (action) {
                case PENCIL -> drawn.withLine(lastStep, lastLevel, step, level);
                case LINE -> levels.withLine(lastStep, lastLevel, step, level);
                case END -> levels.endingAt(step);
                case REPEAT -> levels.togglingRepeat(step);
            };
            if (action == Action.PENCIL) {
                lastStep = step;
                lastLevel = level;
            }
        }
    }
}
