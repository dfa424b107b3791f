package jobcon.ide.shell;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Window;
import java.util.List;
import java.util.stream.Stream;

/** Finds the components that are showing, in every window. Event thread only. */
final class Showing {
    private Showing() {}

    static <T extends Component> Stream<T> parts(Class<T> type) {
        return Stream.of(Window.getWindows())
                .flatMap(Showing::within)
                .filter(type::isInstance)
                .map(type::cast);
    }

    static List<Dialog> modalDialogs() {
        return parts(Dialog.class).filter(Dialog::isModal).toList();
    }

    private static Stream<Component> within(Component part) {
        if (!part.isShowing()) {
            return Stream.empty();
        }
        Component[] children = part instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.concat(Stream.of(part), Stream.of(children).flatMap(Showing::within));
    }
}
