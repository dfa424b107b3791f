package jobcon.ide.art.map;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridLayout;
import java.util.Locale;
import java.util.Optional;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JSpinner;
import jobcon.assembler.asset.Grid;
import jobcon.ide.kit.Dialogs;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.ide.service.asset.MapFile;
import jobcon.spec.machine.Video;
import jobcon.spec.support.Plural;

/** The dialog that asks for a map's new size, and for the anchor of its contents. */
@SuppressWarnings("serial")
final class ResizeForm extends JPanel {
    private static final String[] ACROSS = {"left", "middle", "right"};
    private static final String[] DOWN = {"top", "middle", "bottom"};

    private final Level level;
    private final Level.Layer layer;
    private final JSpinner width;
    private final JSpinner height;
    private final JLabel screens = Widgets.label("", ThemeColor.DIM);
    private final JLabel loss = Widgets.label("", ThemeColor.WARNING);
    /** 0, 1 or 2 for the left, middle or right. {@link #anchorY} is the same from the top. */
    private int anchorX;

    private int anchorY;

    private ResizeForm(Level level, Level.Layer layer) {
        super(new BorderLayout(Theme.scale(24), Theme.scale(10)));
        this.level = level;
        this.layer = layer;
        width = spinner("resize.width", layer.grid().width());
        height = spinner("resize.height", layer.grid().height());
        JPanel fields = new JPanel(new GridLayout(0, 1));
        fields.add(Widgets.label("Width, in pictures"));
        fields.add(width);
        fields.add(Widgets.label("Height"));
        fields.add(height);
        JPanel anchor = new JPanel(new BorderLayout());
        anchor.add(Widgets.label("Keep the map at"), BorderLayout.NORTH);
        anchor.add(anchors());
        JPanel notes = new JPanel(new GridLayout(0, 1));
        loss.setName("resize.loss");
        notes.add(screens);
        notes.add(loss);
        add(fields);
        add(anchor, BorderLayout.EAST);
        add(notes, BorderLayout.SOUTH);
        describe();
    }

    static Optional<MapFile.Resize> ask(Component owner, Level level, Level.Layer layer) {
        ResizeForm form = new ResizeForm(level, layer);
        return Dialogs.form(owner, "Resize Map", "Resize", form) ? Optional.of(form.asked()) : Optional.empty();
    }

    private JSpinner spinner(String name, int value) {
        JSpinner spinner = Widgets.counter(name, value, Grid.MAX_CELLS);
        spinner.addChangeListener(event -> describe());
        return spinner;
    }

    private JPanel anchors() {
        JPanel panel = new JPanel(new GridLayout(DOWN.length, ACROSS.length));
        ButtonGroup group = new ButtonGroup();
        for (int i = 0; i < DOWN.length * ACROSS.length; i++) {
            int x = i % ACROSS.length;
            int y = i / ACROSS.length;
            JRadioButton button = new JRadioButton("", i == 0);
            String place = DOWN[y] + " " + ACROSS[x];
            button.setName("resize." + place);
            button.setToolTipText(place);
            button.getAccessibleContext().setAccessibleName(place);
            button.addActionListener(event -> {
                anchorX = x;
                anchorY = y;
                describe();
            });
            group.add(button);
            panel.add(button);
        }
        return panel;
    }

    private MapFile.Resize asked() {
        int across = (Integer) width.getValue();
        int down = (Integer) height.getValue();
        return new MapFile.Resize(
                across,
                down,
                (across - layer.grid().width()) * anchorX / 2,
                (down - layer.grid().height()) * anchorY / 2);
    }

    private void describe() {
        MapFile.Resize resize = asked();
        screens.setText(String.format(
                Locale.ROOT,
                "That is %.1f × %.1f screens.",
                (double) resize.width() * layer.size() / Video.WIDTH,
                (double) resize.height() * layer.size() / Video.HEIGHT));
        long cut = level.cutBy(resize);
        loss.setText(cut == 0 ? " " : Plural.count(cut, "picture") + " will be cut off.");
    }
}
