package jobcon.ide.workspace;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Those who want to hear of an event. One may come or go while the others are being told. */
final class Listeners<T> {
    private final List<Consumer<T>> all = new CopyOnWriteArrayList<>();

    Subscription add(Consumer<T> listener) {
        all.add(listener);
        return () -> all.remove(listener);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** A listener that throws is reported, but cannot keep the news from the rest, such as the one that keeps drafts. */
    void tell(T event) {
        for (Consumer<T> listener : all) {
            try {
                listener.accept(event);
            } catch (RuntimeException bug) {
                Worker.report(bug);
            }
        }
    }
}
