package jobcon.assembler.facts;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, at its first use, on whichever thread asks. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> compute;
    private @Nullable T value;

    public Lazy(Supplier<T> compute) {
        this.compute = compute;
    }

    /** An unmodifiable list whose elements are computed when it is first read. */
    public static <E> List<E> list(Supplier<List<E>> compute) {
        Lazy<List<E>> elements = new Lazy<>(compute);
        return new AbstractList<>() {
            @Override
            public E get(int index) {
                return elements.get().get(index);
            }

            @Override
            public int size() {
                return elements.get().size();
            }
        };
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = compute.get();
        }
        return value;
    }
}
