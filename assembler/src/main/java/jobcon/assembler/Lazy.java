package jobcon.assembler;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed at most once. Thread-safe. */
final class Lazy<T> implements Supplier<T> {
    /** Null once it has run, so that what it refers to can be freed. */
    private @Nullable Supplier<T> make;

    private @Nullable T value;

    Lazy(Supplier<T> make) {
        this.make = make;
    }

    synchronized void compute() {
        if (make != null) {
            value = make.get();
            make = null;
        }
    }

    @Override
    public synchronized T get() {
        compute();
        return Objects.requireNonNull(value);
    }
}
