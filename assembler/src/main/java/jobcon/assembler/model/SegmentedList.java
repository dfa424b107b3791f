package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;

/** A list whose elements are ordered by the {@linkplain Segments segment} that added them. */
public final class SegmentedList<T> {
    private final Segments segments;
    private final List<T> elements = new ArrayList<>();

    /** The segment of each element, in ascending order. */
    private int[] owners = new int[16];

    SegmentedList(Segments segments) {
        this.segments = segments;
    }

    /** Adds to the end of the current segment. */
    public void add(T element) {
        int size = elements.size();
        int index = endOf(segments.current());
        if (size == owners.length) {
            owners = Arrays.copyOf(owners, 2 * size);
        }
        System.arraycopy(owners, index, owners, index + 1, size - index);
        owners[index] = segments.current();
        elements.add(index, element);
    }

    public void addAll(List<? extends T> more) {
        for (T element : more) {
            add(element);
        }
    }

    /** A view of the elements up to the end of the current segment, which is valid until the list changes. */
    public List<T> soFar() {
        return Collections.unmodifiableList(elements.subList(0, endOf(segments.current())));
    }

    /** Gives each element, with the number of its segment, to an action. Later segments are included. */
    public void forEach(ObjIntConsumer<T> action) {
        for (int i = 0; i < elements.size(); i++) {
            action.accept(elements.get(i), owners[i]);
        }
    }

    void removeIf(Predicate<T> unwanted) {
        int kept = 0;
        for (int i = 0; i < elements.size(); i++) {
            if (!unwanted.test(elements.get(i))) {
                owners[kept] = owners[i];
                elements.set(kept++, elements.get(i));
            }
        }
        elements.subList(kept, elements.size()).clear();
    }

    /** A copy of {@link #soFar}. */
    List<T> copy() {
        return Collections.unmodifiableList(new ArrayList<>(soFar()));
    }

    void clear(int segment) {
        int start = endOf(segment - 1);
        int end = endOf(segment);
        System.arraycopy(owners, end, owners, start, elements.size() - end);
        elements.subList(start, end).clear();
    }

    private int endOf(int segment) {
        int high = elements.size();
        int low = high == 0 || owners[high - 1] <= segment ? high : 0;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (owners[middle] <= segment) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
