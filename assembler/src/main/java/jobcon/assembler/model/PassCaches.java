package jobcon.assembler.model;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What the passes after expansion keep from one build of a program to the next.
 *
 * <p>Invariant: while a pass gets the same cache, the program has the same sections and declarations, as the same
 * objects. Only line numbers, and the contents of a section whose {@link Section#revision} differs, may have changed.
 * One thread at a time uses the caches. A build may be cancelled at any step, so an entry is stored only when complete.
 */
public final class PassCaches {
    private final Map<Class<?>, Object> caches = new HashMap<>();

    /** The cache of a type, which is created on first use. */
    public <T> T get(Class<T> type, Supplier<T> create) {
        Object cache = caches.get(type);
        if (cache == null) {
            cache = create.get();
            caches.put(type, cache);
        }
        return type.cast(cache);
    }

    void clear() {
        caches.clear();
    }
}
