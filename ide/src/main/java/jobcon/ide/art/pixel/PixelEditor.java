package jobcon.ide.art.pixel;

import java.awt.BorderLayout;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.PngImage;
import jobcon.ide.art.canvas.GridView;
import jobcon.ide.art.canvas.Notice;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.Builds;
import jobcon.ide.workspace.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * The editor of a PNG file. It keeps the {@link Drawing} in sync with the buffer and the builds. A file that cannot be
 * edited is shown read-only, with the reason.
 */
public final class PixelEditor implements AssetEditor {
    private final Buffer buffer;
    private final Builds builds;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final Notice notice = new Notice("pixelNotice");
    private final List<Subscription> subscriptions;
    private JComponent content = new JPanel();
    private @Nullable DrawingPanel drawingPanel;
    private boolean storing;

    public PixelEditor(IdeServices host, Buffer buffer) {
        this.buffer = buffer;
        builds = host.workspace().builds();
        panel.add(notice, BorderLayout.NORTH);
        load();
        subscriptions = List.of(buffer.onChange(change -> load()), builds.onBuild(build -> followBuild()));
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public JComponent focusTarget() {
        return drawingPanel == null ? content : drawingPanel.canvas();
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::cancel);
        closeDrawingPanel();
    }

    private void closeDrawingPanel() {
        if (drawingPanel != null) {
            drawingPanel.close();
            drawingPanel = null;
        }
    }

    private Rules rules() {
        // Fall back to the last good build while the sheet's directive is being edited.
        return Stream.concat(builds.latest().stream(), builds.latestGood().stream())
                .map(Build::assembly)
                .filter(assembly -> assembly.graphicsImports().reads(buffer.path()))
                .findFirst()
                .map(assembly -> new Rules(buffer.path(), assembly))
                .orElseGet(() -> Rules.alone(buffer.path(), buffer.bytes()));
    }

    private void followBuild() {
        // A stale build is older than the validator that checked the last edit.
        if (drawingPanel != null && !builds.isStale()) {
            drawingPanel.drawing().follow(rules());
        }
    }

    private void store(byte[] png) {
        storing = true;
        try {
            buffer.setPicture(png);
        } finally {
            storing = false;
        }
    }

    private void load() {
        if (storing) {
            return;
        }
        Optional<PngImage> image = Optional.empty();
        try {
            image = Optional.of(new PngImage(buffer.bytes()));
            edit(image.get());
        } catch (AssetException unfit) {
            closeDrawingPanel();
            show(image.<JComponent>map(png -> new GridView(new Viewer(png))).orElseGet(JPanel::new));
            notice.say((image.isPresent() ? "Read-only: " : "Cannot show it: ") + unfit.getMessage() + ".");
        }
    }

    private void edit(PngImage png) throws AssetException {
        if (buffer.isReadOnly()) {
            throw new AssetException("it belongs to the standard library");
        }
        if (drawingPanel != null) {
            Colours colours = drawingPanel.drawing().colours();
            drawingPanel.load(SheetFile.of(png, colours.key(), colours.entries()));
            followBuild();
            return;
        }
        Rules rules = rules();
        Drawing drawing = new Drawing(SheetFile.of(png, rules.key(), List.of()), rules, this::store);
        drawing.onChange(() -> notice.say(drawing.rules()
                .fault()
                .map(why -> "The assembler refuses this sheet: " + why + ".")
                .orElse("")));
        drawingPanel = new DrawingPanel(drawing, String.valueOf(buffer.path().getFileName()));
        show(drawingPanel);
        drawing.changed();
    }

    private void show(JComponent next) {
        boolean focused = panel.isAncestorOf(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
        panel.remove(content);
        content = next;
        panel.add(content);
        panel.revalidate();
        panel.repaint();
        if (focused) {
            focusTarget().requestFocusInWindow();
        }
    }
}
