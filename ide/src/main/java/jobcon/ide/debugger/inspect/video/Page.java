package jobcon.ide.debugger.inspect.video;

import java.util.List;
import javax.swing.JComponent;

/** One of the Video panel's pages. */
interface Page {
    /** Takes what a page has to say about itself, or about what is under the mouse. */
    @FunctionalInterface
    interface Caption {
        void set(String headline, String detail);
    }

    String title();

    JComponent content();

    /** What stands in the bar while this page shows. */
    List<JComponent> tools();

    void refresh(Pictures pictures);
}
