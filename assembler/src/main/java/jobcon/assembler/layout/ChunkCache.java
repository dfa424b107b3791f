package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/**
 * Keeps a result for each run of a long list, of which an edit replaces only a few elements. Invariant: a result is reused
 * only for a run of the very same objects, in the same order.
 */
public final class ChunkCache<E, R> {
    private static final int LONGEST_CHUNK = 64;

    private record Chunk<E, R>(List<E> elements, R result) {}

    private IdentityHashMap<E, Chunk<E, R>> byFirstElement = new IdentityHashMap<>();

    /** The results for consecutive runs that cover a list. */
    public List<R> results(List<E> list, Function<List<E>, R> compute) {
        IdentityHashMap<E, Chunk<E, R>> chunks = new IdentityHashMap<>(byFirstElement.size());
        List<R> results = new ArrayList<>();
        for (int start = 0; start < list.size(); ) {
            Chunk<E, R> chunk = byFirstElement.get(list.get(start));
            if (chunk == null || !occursAt(chunk.elements, list, start)) {
                int end = start + 1;
                while (end < list.size()
                        && end - start < LONGEST_CHUNK
                        && (byFirstElement.isEmpty() || !byFirstElement.containsKey(list.get(end)))) {
                    end++;
                }
                List<E> elements = new ArrayList<>(list.subList(start, end));
                chunk = new Chunk<>(elements, compute.apply(elements));
            }
            chunks.put(list.get(start), chunk);
            results.add(chunk.result);
            start += chunk.elements.size();
        }
        byFirstElement = chunks;
        return results;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean occursAt(List<E> run, List<E> list, int start) {
        if (start + run.size() > list.size()) {
            return false;
        }
        for (int i = 0; i < run.size(); i++) {
            if (run.get(i) != list.get(start + i)) {
                return false;
            }
        }
        return true;
    }
}
