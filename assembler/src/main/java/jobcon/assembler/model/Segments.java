package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.List;

/**
 * Divides an expansion into numbered segments, in the order in which they first ran. Each block has segments of its own,
 * so it can be expanded again in its place: what it adds is inserted there, and what later segments defined is hidden.
 */
public final class Segments {
    private final List<SegmentedList<?>> lists = new ArrayList<>();
    private int current;
    private int last;

    /** Starts a segment after all the others, and returns its number. */
    public int begin() {
        current = ++last;
        return current;
    }

    /** Goes back, or forward, to a segment that has begun. */
    public void enter(int segment) {
        current = segment;
    }

    /** Goes to the last segment, in which everything is visible. */
    public void enterLast() {
        current = last;
    }

    public int current() {
        return current;
    }

    public <T> SegmentedList<T> newList() {
        SegmentedList<T> list = new SegmentedList<>(this);
        lists.add(list);
        return list;
    }

    /** Removes a segment's elements from every list. */
    public void clear(int segment) {
        for (SegmentedList<?> list : lists) {
            list.clear(segment);
        }
    }
}
