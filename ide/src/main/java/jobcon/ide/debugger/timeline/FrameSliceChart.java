package jobcon.ide.debugger.timeline;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.panels.PanelText;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Listeners;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.analysis.profile.CycleCategory;
import jobcon.vm.analysis.profile.FrameLoadSeries;
import jobcon.vm.analysis.profile.FrameSlice;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/**
 * A chart of one frame: a thin bar to the scale of the whole budget, and under it a thick bar with idle time
 * compressed.
 */
@SuppressWarnings("serial")
final class FrameSliceChart extends TimelineChart {
    private static final int BUDGET = MachineTiming.CYCLES_PER_FRAME;
    private static final int THIN = 9;
    private static final int FUNNEL = 9;
    private static final int THICK = 26;
    private static final int FUNNEL_ALPHA = 50;

    private @Nullable ProfileResult answer;
    private List<FrameSlice> slices = List.of();
    private CompressedCycleAxis axis = new CompressedCycleAxis(slices);
    private Moment now = Moment.POWER_ON;

    FrameSliceChart(Consumer<Moment> goTo) {
        super("timeline.frame");
        Listeners.onPress(this, event -> {
            if (SwingUtilities.isLeftMouseButton(event)) {
                sliceAt(event.getPoint()).ifPresent(slice -> goTo.accept(startOf(slice)));
            }
        });
    }

    void show(ProfileResult shown, Moment moment) {
        answer = shown;
        slices = shown.slices();
        axis = new CompressedCycleAxis(slices);
        now = moment;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, thickTop() + Theme.scale(THICK + 2));
    }

    @Override
    Optional<String> tipAt(Point point) {
        return Optional.ofNullable(answer).flatMap(shown -> sliceAt(point).map(slice -> describe(slice, shown)));
    }

    private static String describe(FrameSlice slice, ProfileResult shown) {
        return TimelineFormat.name(slice, shown.question().game().cartridge())
                + (slice.part() == CycleCategory.JOB ? " in slot " + slice.slot() : "") + ": "
                + PanelText.count(slice.cycles(), "cycle") + " (" + TimelineFormat.ofBudget(slice.cycles())
                + "), from cycle "
                + PanelText.number(slice.start());
    }

    /** The moment of the slice's first instruction, so that the editor shows the job's or the handler's line. */
    private Moment startOf(FrameSlice slice) {
        boolean opens = slice.part() == CycleCategory.JOB || slice.part() == CycleCategory.INTERRUPT;
        int frame = answer == null ? 0 : answer.question().frame();
        return new Moment(frame, slice.start() + (opens ? 1 : 0));
    }

    private Optional<FrameSlice> sliceAt(Point point) {
        double place = (point.x + 0.5) / getWidth();
        if (point.y >= thickTop() - Theme.scale(FUNNEL) / 2) {
            return axis.sliceAt(place);
        }
        return slices.stream()
                .filter(slice -> point.y >= thinTop() && place * BUDGET < slice.end())
                .findFirst();
    }

    @Override
    void draw(Graphics2D pen) {
        if (answer == null) {
            return;
        }
        int frame = answer.question().frame();
        drawCaption(pen, answer.loads(), frame);
        pen.setColor(ThemeColor.BORDER.color());
        pen.drawRect(0, thinTop(), getWidth() - 1, Theme.scale(THIN) - 1);
        for (FrameSlice slice : slices) {
            drawSlice(pen, slice, answer.question().game().cartridge());
        }
        pointer().flatMap(this::sliceAt).ifPresent(slice -> {
            int left = thickX(slice.start());
            pen.setColor(ThemeColor.TEXT.color());
            pen.drawRect(left, thickTop(), Math.max(1, thickX(slice.end()) - left - 1), Theme.scale(THICK) - 1);
        });
        if (now.frame() == frame && now.cycle() != Moment.BETWEEN_FRAMES) {
            drawCursor(pen, thinX(now.cycle()), thinTop(), THIN);
            drawCursor(pen, thickX(now.cycle()), thickTop(), THICK);
        }
    }

    private void drawCaption(Graphics2D pen, FrameLoadSeries loads, int frame) {
        int busy = CompressedCycleAxis.busy(slices);
        boolean finished = !slices.isEmpty() && slices.get(slices.size() - 1).end() == BUDGET;
        boolean overrun = loads.frames().contains(frame) && loads.at(frame).overrun();
        String caption = "Frame " + PanelText.number(frame) + (finished ? "" : " so far") + ": "
                + PanelText.number(busy) + " of " + PanelText.number(BUDGET) + " cycles ("
                + (overrun ? "overrun" : TimelineFormat.ofBudget(busy)) + ")";
        write(pen, overrun ? ThemeColor.ERROR : ThemeColor.TEXT, caption, 0, 0);
        String turns = PanelText.count(
                slices.stream()
                        .filter(slice -> slice.part() == CycleCategory.JOB)
                        .count(),
                "turn");
        if (metrics().stringWidth(caption + "   " + turns) < getWidth()) {
            writeAtRight(pen, ThemeColor.DIM, turns, 0);
        }
    }

    private void drawSlice(Graphics2D pen, FrameSlice slice, Cartridge cartridge) {
        ThemeColor hue = TimelineFormat.color(slice);
        int thinLeft = thinX(slice.start());
        int thinRight = thinX(slice.end());
        int left = thickX(slice.start());
        int right = thickX(slice.end());
        hue.fill(pen, thinLeft, thinTop(), thinRight - thinLeft, Theme.scale(THIN));
        // A one-pixel gap separates turns of the same kind, where there is room for it.
        int width = right - left - (right - left > 2 ? 1 : 0);
        hue.fill(pen, left, thickTop(), width, Theme.scale(THICK));
        if (slice.part() != CycleCategory.IDLE) {
            Color colour = hue.color();
            int top = thinTop() + Theme.scale(THIN);
            pen.setColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), FUNNEL_ALPHA));
            pen.fillPolygon(
                    new int[] {thinLeft, thinRight, right, left}, new int[] {top, top, thickTop(), thickTop()}, 4);
        }
        String name = TimelineFormat.name(slice, cartridge);
        int spare = width - metrics().stringWidth(name);
        if (spare >= Theme.scale(4)) {
            int top = thickTop() + (Theme.scale(THICK) - metrics().getHeight()) / 2;
            write(
                    pen,
                    slice.part() == CycleCategory.IDLE ? ThemeColor.DIM : ThemeColor.PAPER,
                    name,
                    left + spare / 2,
                    top);
        }
    }

    private void drawCursor(Graphics2D pen, int x, int top, int height) {
        int thickness = Theme.scale(2);
        int left = Math.min(x, getWidth() - thickness);
        ThemeColor.TEXT.fill(pen, left, top - thickness, thickness, Theme.scale(height) + 2 * thickness);
    }

    private int thinX(int cycle) {
        return (int) Math.ceil((double) cycle * getWidth() / BUDGET);
    }

    private int thickX(int cycle) {
        return (int) Math.round(axis.placeOf(cycle) * getWidth());
    }

    private int thinTop() {
        return metrics().getHeight() + Theme.scale(3);
    }

    private int thickTop() {
        return thinTop() + Theme.scale(THIN + FUNNEL);
    }
}
