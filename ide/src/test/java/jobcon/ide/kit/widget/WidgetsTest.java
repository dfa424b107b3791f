package jobcon.ide.kit.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WidgetsTest {
    @Test
    void aHintIsWrappedOnlyWhereItDoesNotFit() {
        String hint = "Select a job,\nto see it.";

        assertThat(Widgets.wrapped(hint, line -> line.length() <= 40)).containsExactly("Select a job,", "to see it.");
        assertThat(Widgets.wrapped(hint, line -> line.length() <= 10))
                .containsExactly("Select a", "job, to", "see it.");
    }

    @Test
    void closerMatchesComeFirst() {
        List<String> names = List.of("Reset Layout", "Instep", "Next Step", "Stop", "Step Over", "step", "Set Up");

        assertThat(FuzzyMatcher.filter(names, Function.identity(), "STEP"))
                .containsExactly("step", "Step Over", "Next Step", "Instep");
        assertThat(FuzzyMatcher.filter(names, Function.identity(), "st ov")).containsExactly("Step Over");
        assertThat(FuzzyMatcher.filter(names, Function.identity(), "")).isEqualTo(names);
    }

    /** 4.5 is the least contrast that WCAG allows for text. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void textIsReadableInBothThemes(boolean dark) {
        Theme.install(dark);

        assertThat(ThemeColor.values()).allSatisfy(hue -> assertThat(hue.css()).matches("#\\p{XDigit}{6}"));
        assertThat(List.of(
                        ThemeColor.TEXT,
                        ThemeColor.DIM,
                        ThemeColor.RED,
                        ThemeColor.ORANGE,
                        ThemeColor.YELLOW,
                        ThemeColor.GREEN,
                        ThemeColor.TEAL,
                        ThemeColor.BLUE,
                        ThemeColor.PURPLE))
                .allSatisfy(hue -> assertThat(contrast(hue.color(), ThemeColor.PAPER.color()))
                        .isGreaterThan(4.5));
    }

    @Test
    void everyIconDrawsSomething() {
        Theme.install(true);

        assertThat(Icons.values()).allSatisfy(icon -> {
            int side = icon.getIconWidth();
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
            icon.paintIcon(Widgets.label(""), image.createGraphics(), 0, 0);
            assertThat(image.getRGB(0, 0, side, side, null, 0, side)).isNotEqualTo(new int[side * side]);
        });
    }

    @Test
    void aUsersTextIsNeverTakenForHtml() {
        String text = "<html><b>x";
        RowTable<String> table = new RowTable<>("table", "");
        table.column("name", 0, row -> row);
        table.setRows(List.of(text));
        JComponent cell = (JComponent) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0);

        assertThat(cell.getClientProperty(BasicHTML.propertyKey)).isNull();
        assertThat(Widgets.label(text).getClientProperty(BasicHTML.propertyKey)).isNull();
    }

    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color color) {
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }

    @Test
    void aParagraphHasItsRightHeightAtTheFirstLayout() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            JTextArea paragraph = Widgets.paragraph("detail");
            paragraph.setText("a sentence that needs several lines ".repeat(5));
            JPanel panel = new JPanel(new BorderLayout());
            panel.add(paragraph, BorderLayout.SOUTH);
            panel.setSize(300, 400);

            panel.doLayout();
            int first = paragraph.getHeight();
            panel.doLayout();

            assertThat(first).isEqualTo(paragraph.getHeight());
        });
    }
}
