package jobcon.ide.kit;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.image.VolatileImage;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.Timer;

/**
 * A queue of warm-up steps: work that is slow only the first time, done off screen before the user needs it. Each step
 * is a separate event, so input is handled in between. No code may depend on a step having run.
 */
public final class WarmUpQueue {
    private static final int REST_MILLIS = 2;
    private static final int CANVAS_SIDE = 400;

    private final JFrame window;
    private final Queue<Runnable> steps = new ArrayDeque<>();
    private final Timer timer = new Timer(REST_MILLIS, event -> next());

    public WarmUpQueue(IdeServices host) {
        window = host.window();
        host.onClose(timer::stop);
    }

    public void add(Runnable step) {
        steps.add(step);
        timer.start();
    }

    /** Paints to an image compatible with the window's display, which fills the glyph and image caches. */
    public void addPainting(Consumer<Graphics2D> painting) {
        add(() -> {
            VolatileImage canvas =
                    window.getGraphicsConfiguration().createCompatibleVolatileImage(CANVAS_SIDE, CANVAS_SIDE);
            Graphics2D pen = canvas.createGraphics();
            pen.clipRect(0, 0, CANVAS_SIDE, CANVAS_SIDE);
            painting.accept(pen);
            pen.dispose();
            canvas.flush();
        });
    }

    /** Lays out and paints a component that is in no window. */
    public void addShowing(JComponent component) {
        add(() -> {
            component.setSize(CANVAS_SIDE, CANVAS_SIDE);
            layOut(component);
        });
        addPainting(component::paint);
    }

    private static void layOut(JComponent component) {
        component.doLayout();
        for (Component child : component.getComponents()) {
            if (child instanceof JComponent part) {
                layOut(part);
            }
        }
    }

    private void next() {
        Runnable step = steps.poll();
        if (step == null) {
            timer.stop();
        } else {
            step.run();
        }
    }
}
