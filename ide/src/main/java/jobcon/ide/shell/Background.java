package jobcon.ide.shell;

import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** Work that the event thread should not wait for. Unlike in a future, an exception in it is not swallowed. */
final class Background {
    private Background() {}

    static <T> void run(Supplier<T> work, Consumer<T> onEventThread) {
        ForkJoinPool.commonPool().execute(() -> {
            T result = work.get();
            SwingUtilities.invokeLater(() -> onEventThread.accept(result));
        });
    }
}
