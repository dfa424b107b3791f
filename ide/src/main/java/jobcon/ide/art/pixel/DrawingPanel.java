package jobcon.ide.art.pixel;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import jobcon.assembler.asset.Sheet;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.GridView;
import jobcon.ide.art.canvas.Notice;
import jobcon.ide.art.canvas.Tool;
import jobcon.ide.art.canvas.ToolBox;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.spec.machine.Video;

/** The pixel editor's main panel: lays out its components and binds their keys. */
@SuppressWarnings("serial")
final class DrawingPanel extends JPanel {
    private static final int SIDE_WIDTH = 176;
    private static final Map<String, Cell> ARROWS =
            Map.of("LEFT", new Cell(-1, 0), "RIGHT", new Cell(1, 0), "UP", new Cell(0, -1), "DOWN", new Cell(0, 1));

    private final Drawing drawing;
    private final Selection selection;
    private final ToolController controller;
    private final Easel easel;
    private final GridView canvas;
    private final Overview overview;
    private final JPanel views = new JPanel(new BorderLayout());
    private final ToolBox tools;
    private final Swatches swatches;
    private final ColourMixer mixer;
    private final Preview preview;
    private final JComboBox<String> grid =
            new JComboBox<>(Sheet.SIZES.stream().map(size -> size + " px").toArray(String[]::new));
    private final Notice message = new Notice("pixelMessage");
    private final JLabel hint = Fonts.use("small", Widgets.label("", ThemeColor.DIM));
    private final JLabel place = Fonts.use("small", Widgets.label("", ThemeColor.DIM));
    private SheetGrid laidOut;

    DrawingPanel(Drawing drawing, String name) {
        super(new BorderLayout());
        this.drawing = drawing;
        selection = new Selection(drawing);
        controller = new ToolController(drawing, selection);
        easel = new Easel(drawing, controller);
        canvas = new GridView(easel);
        canvas.setName("pixels." + name);
        overview = new Overview(drawing, this::goTo);
        tools = new ToolBox(canvas, List.of(Tool.values()));
        swatches = new Swatches(drawing, canvas);
        mixer = new ColourMixer(drawing, canvas);
        preview = new Preview(drawing, easel, canvas);
        laidOut = drawing.layout();
        fillToolBox();
        bindKeys();
        arrange();
        fitViews();
        drawing.onChange(this::refresh);
        refresh();
    }

    Drawing drawing() {
        return drawing;
    }

    JComponent canvas() {
        return canvas;
    }

    /** Reloads the file after an undo or an external change. */
    void load(SheetFile file) {
        controller.cancel();
        selection.selectNone();
        drawing.load(file);
    }

    void close() {
        preview.close();
    }

    private void fillToolBox() {
        tools.onChoice(easel::setTool);
        tools.addSeparator();
        tools.addButton(Icons.FLIP_X, "Flip Left to Right", "H", () -> selection.transform(Bitmap::flippedX));
        tools.addButton(Icons.FLIP_Y, "Flip Top to Bottom", "V", () -> selection.transform(Bitmap::flippedY));
        tools.addButton(Icons.ROTATE, "Rotate Clockwise", "R", () -> selection.transform(Bitmap::rotated));
        tools.addSeparator();
        tools.addToggle(Icons.GRID, "Show the Grid", "T", easel::showLines).setSelected(true);
        grid.setName("grid");
        grid.setFocusable(false);
        grid.setToolTipText("The Side of a Picture");
        grid.addActionListener(event -> {
            if (Sheet.SIZES.get(grid.getSelectedIndex()) != drawing.layout().size()) {
                drawing.setGrid(Sheet.SIZES.get(grid.getSelectedIndex()));
                canvas.frame(drawing.pictureBounds());
            }
        });
        JPanel holder = new JPanel(new BorderLayout());
        holder.add(grid, BorderLayout.WEST);
        tools.add(holder);
        tools.addButton(Icons.ZOOM_OUT, "Zoom Out  (-)", "", () -> canvas.zoom(-1));
        tools.addButton(Icons.ZOOM_IN, "Zoom In  (+)", "", () -> canvas.zoom(1));
        tools.addButton(Icons.FIT, "Show the Whole Sheet  (0)", "", canvas::frameAll);
        tools.addButton(Icons.RESIZE, "Resize Sheet…", "", () -> ResizeForm.show(this, drawing));
    }

    private void bindKeys() {
        canvas.setTransferHandler(new PixelTransfer(drawing, selection, () -> {
            if (selection.area().isPresent()) {
                tools.choose(Tool.SELECT);
            }
        }));
        Widgets.onKey(canvas, "ESCAPE", () -> {
            if (!controller.cancel()) {
                selection.selectNone();
            }
        });
        Widgets.onDelete(canvas, selection::delete);
        Widgets.onKey(canvas, "menu A", () -> selection.select(drawing.bitmap().bounds()));
        Widgets.onKey(canvas, "typed [", () -> drawing.setInk(drawing.ink() - 1));
        Widgets.onKey(canvas, "typed ]", () -> drawing.setInk(drawing.ink() + 1));
        ARROWS.forEach((key, way) -> Widgets.onKey(canvas, key, () -> {
            if (selection.area().isPresent()) {
                selection.nudge(way.x(), way.y());
            } else {
                goTo(drawing.picture() + way.x() + way.y() * drawing.layout().columns());
            }
        }));
    }

    private void arrange() {
        // The banner overlays the canvas, so that showing it does not move the image.
        canvas.setLayout(new BorderLayout());
        canvas.add(message, BorderLayout.SOUTH);
        message.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                drawing.settle("");
            }
        });

        JScrollPane colours = Widgets.scroll(swatches);
        colours.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        colours.getVerticalScrollBar().setUnitIncrement(Theme.scale(8));
        JPanel side = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                return new Dimension(Theme.scale(SIDE_WIDTH), 0);
            }
        };
        side.setBorder(Widgets.padding(2, 6, 4, 4));
        side.add(mixer, BorderLayout.NORTH);
        side.add(colours);
        side.add(preview, BorderLayout.SOUTH);

        views.add(canvas);

        JPanel status = new JPanel(new BorderLayout(Theme.scale(12), 0));
        status.setBorder(Widgets.padding(3, 8, 3, 8));
        status.add(hint);
        status.add(place, BorderLayout.EAST);

        add(tools, BorderLayout.NORTH);
        add(views);
        add(side, BorderLayout.EAST);
        add(status, BorderLayout.SOUTH);
    }

    private void fitViews() {
        views.add(overview, overview.isUpright() ? BorderLayout.WEST : BorderLayout.SOUTH);
        views.revalidate();
        // An 8 x 8 tile is usually part of a larger image, so show the whole sheet.
        if (drawing.layout().size() == Video.TILE_SIDE) {
            canvas.frameAll();
        } else {
            canvas.frame(drawing.pictureBounds());
        }
    }

    private void goTo(int picture) {
        canvas.requestFocusInWindow();
        selection.selectNone();
        drawing.choosePicture(picture);
        canvas.frame(drawing.pictureBounds());
    }

    private void refresh() {
        SheetGrid layout = drawing.layout();
        if (!layout.equals(laidOut)) {
            laidOut = layout;
            fitViews();
        }
        if (Sheet.SIZES.get(grid.getSelectedIndex()) != layout.size()) {
            grid.setSelectedIndex(Sheet.SIZES.indexOf(layout.size()));
        }
        message.say(drawing.message());
        mixer.refresh();
        hint.setText(ToolController.hint(tools.tool()));
        int picture = easel.pointer().map(layout::pictureAt).orElse(drawing.picture());
        int used = drawing.shown().coloursIn(layout.boundsOf(picture)).size();
        String where = controller
                .marquee()
                .map(area -> area.width + " × " + area.height + "   ")
                .or(() -> easel.pointer().map(cell -> cell.x() + ", " + cell.y() + "   "))
                .orElse("");
        place.setText(
                where + "Picture " + picture + ": " + used + " of " + (Video.COLOURS_PER_PALETTE - 1) + " colours");
        if (!swatches.getPreferredSize().equals(swatches.getSize())) {
            swatches.revalidate();
        }
        repaint();
    }
}
