package jobcon.ide.kit.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.lang.reflect.InvocationTargetException;
import javax.swing.Box;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrappingToolBarTest {
    @ParameterizedTest
    @CsvSource({"400, 1", "300, 1", "299, 2", "100, 4"})
    void tenControlsAreAllInsideTheBar(int width, int rows) throws InterruptedException, InvocationTargetException {
        SwingUtilities.invokeAndWait(() -> {
            WrappingToolBar bar = new WrappingToolBar();
            bar.setBorder(null);
            for (int i = 0; i < 10; i++) {
                bar.add(Box.createRigidArea(new Dimension(30, 20)));
            }
            JPanel panel = new JPanel(new BorderLayout());
            panel.add(bar, BorderLayout.NORTH);
            panel.setSize(width, 200);
            panel.doLayout();
            bar.doLayout();

            assertThat(bar.getHeight()).isEqualTo(rows * 20);
            assertThat(bar.getComponents())
                    .extracting(control -> control.getBounds())
                    .doesNotHaveDuplicates()
                    .allMatch(bounds -> bounds.width == 30 && new Rectangle(bar.getSize()).contains(bounds));
        });
    }
}
