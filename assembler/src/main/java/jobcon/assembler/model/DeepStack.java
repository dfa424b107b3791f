package jobcon.assembler.model;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs work with room for the deepest recursion that the limits allow, whatever the caller's own stack. */
public final class DeepStack {
    private static final long BYTES = 256L << 20;

    private DeepStack() {}

    public static <T> T call(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, task -> new Thread(null, task, "assembler", BYTES).start())
                    .join();
        } catch (CompletionException failure) {
            throw new IllegalStateException("the assembler failed: " + failure.getCause(), failure.getCause());
        }
    }
}
