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
import jobcon.assembler.asset.map.MapGrid;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Dialogs;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.asset.EditableMap;
import jobcon.spec.machine.VideoSpec;
import jobcon.spec.support.Plural;

/** The dialog that asks for a map's new size, and for the anchor of its contents. */
@SuppressWarnings("serial")
final class MapResizeDialog extends JPanel {
    private static final String[] ACROSS = {"left", "middle", "right"};
    private static final String[] DOWN = {"top", "middle", "bottom"};

    private final BoundMap level;
    private final BoundMap.Layer layer;
    private final JSpinner width;
    private final JSpinner height;
    private final JLabel screens = Widgets.label("", ThemeColor.DIM);
    private final JLabel loss = Widgets.label("", ThemeColor.WARNING);
    /** 0, 1 or 2 for the left, middle or right. {@link #anchorY} is the same from the top. */
    private int anchorX;

    private int anchorY;

    private MapResizeDialog(BoundMap level, BoundMap.Layer layer) {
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

    static Optional<EditableMap.Resize> ask(Component owner, BoundMap level, BoundMap.Layer layer) {
        MapResizeDialog form = new MapResizeDialog(level, layer);
        return Dialogs.form(owner, "Resize Map", "Resize", form) ? Optional.of(form.asked()) : Optional.empty();
    }

    private JSpinner spinner(String name, int value) {
        JSpinner spinner = Widgets.integerSpinner(name, value, MapGrid.MAX_CELLS);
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

    private EditableMap.Resize asked() {
        int across = (Integer) width.getValue();
        int down = (Integer) height.getValue();
        return new EditableMap.Resize(
                across,
                down,
                (across - layer.grid().width()) * anchorX / 2,
                (down - layer.grid().height()) * anchorY / 2);
    }

    private void describe() {
        EditableMap.Resize resize = asked();
        screens.setText(String.format(
                Locale.ROOT,
                "That is %.1f × %.1f screens.",
                (double) resize.width() * layer.size() / VideoSpec.WIDTH,
                (double) resize.height() * layer.size() / VideoSpec.HEIGHT));
        long cut = level.tilesCroppedBy(resize);
        loss.setText(cut == 0 ? " " : Plural.count(cut, "picture") + " will be cut off.");
    }
}
