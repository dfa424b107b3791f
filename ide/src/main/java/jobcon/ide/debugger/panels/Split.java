package jobcon.ide.debugger.panels;

import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** Two parts side by side, which share the width in a fixed ratio until the user drags the divider. */
@SuppressWarnings("serial")
public final class Split extends JSplitPane {
    private double share;
    private int laidOutWidth;

    public Split(JComponent left, JComponent right, double share) {
        super(HORIZONTAL_SPLIT, true, left, right);
        this.share = share;
        left.setMinimumSize(new Dimension());
        right.setMinimumSize(new Dimension());
    }

    @Override
    public void doLayout() {
        if (getWidth() > 0 && getWidth() != laidOutWidth) {
            laidOutWidth = getWidth();
            setDividerLocation((int) Math.round(share * laidOutWidth));
        } else if (getWidth() > 0) {
            share = (double) getDividerLocation() / laidOutWidth;
        }
        super.doLayout();
    }
}
