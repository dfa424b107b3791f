package jobcon.ide.debugger.panels;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.OptionalInt;
import javax.swing.Icon;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.spec.machine.MemoryMap;

/** An icon of a job's stack, with a cell for each byte: filled if in use, and with a mark at the proved bound. */
record StackGauge(int used, OptionalInt bound) implements Icon {
    private static final int CELLS = MemoryMap.JOB_STACK_SIZE;
    private static final int PITCH = 5;
    private static final int HEIGHT = 13;

    String text() {
        return used + (bound.isPresent() ? " ≤ " + bound.getAsInt() : "");
    }

    String explanation() {
        return used + " of " + CELLS + " bytes are in use. "
                + (bound.isPresent()
                        ? "It is proved never to need more than " + bound.getAsInt() + "."
                        : "No bound is proved.");
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D pen = (Graphics2D) graphics.create();
        // Antialiasing is slow, and only needed at fractional display scales.
        if (pen.getTransform().getScaleX() % 1 != 0) {
            FlatUIUtils.setRenderingHints(pen);
        }
        int pitch = Theme.scale(PITCH);
        int gap = Theme.scale(1);
        int limit = bound.orElse(CELLS);
        for (int cell = 0; cell < CELLS; cell++) {
            ThemeColor hue =
                    cell >= used ? ThemeColor.GAUGE_TRACK : cell >= limit ? ThemeColor.ERROR : ThemeColor.ACCENT;
            pen.setColor(hue.color());
            pen.fillRect(x + cell * pitch, y + 2 * gap, pitch - gap, getIconHeight() - 4 * gap);
        }
        if (bound.isPresent()) {
            ThemeColor.TEXT.fill(pen, x + Math.min(limit, CELLS) * pitch - gap, y, gap, getIconHeight());
        }
        pen.dispose();
    }

    @Override
    public int getIconWidth() {
        return CELLS * Theme.scale(PITCH);
    }

    @Override
    public int getIconHeight() {
        return Theme.scale(HEIGHT);
    }
}
