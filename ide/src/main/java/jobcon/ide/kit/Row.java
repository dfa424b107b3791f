package jobcon.ide.kit;

import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** The content of a row in a tree or list: an icon, a text, and a dimmer detail after it. */
public record Row(@Nullable Icon icon, String text, String detail) {
    @Override
    public String toString() {
        return text;
    }
}
