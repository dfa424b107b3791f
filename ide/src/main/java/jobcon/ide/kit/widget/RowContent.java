package jobcon.ide.kit.widget;

import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** The content of a row in a tree or list: an icon, a text, and a dimmer detail after it. */
public record RowContent(@Nullable Icon icon, String text, String detail) {
    @Override
    public String toString() {
        return text;
    }
}
