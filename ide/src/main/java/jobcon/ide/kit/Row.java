package jobcon.ide.kit;

import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** How an entry of a tree or list is shown: an icon, its text, and a dimmer detail after it. */
public record Row(@Nullable Icon icon, String text, String detail) {
    @Override
    public String toString() {
        return text;
    }
}
