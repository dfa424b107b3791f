package jobcon.ide.service.buffer;

import java.util.ArrayList;
import java.util.List;
import jobcon.ide.service.buffer.TextBuffer.Change;
import jobcon.ide.service.text.LineIndex;

/** A sequence of changes to a text. Each offset refers to the text after the previous change. */
final class ChangeList {
    private List<Change> changes;

    ChangeList(List<Change> changes) {
        this.changes = new ArrayList<>(changes);
    }

    List<Change> all() {
        return List.copyOf(changes);
    }

    /** Appends a change. An insertion at the end of the last change is merged into it, so typing makes one change. */
    void add(Change change) {
        Change last = last();
        if (change.removed().isEmpty() && change.offset() == end(last)) {
            changes.set(
                    changes.size() - 1, new Change(last.offset(), last.removed(), last.inserted() + change.inserted()));
        } else {
            changes.add(change);
        }
    }

    /** The number of characters stored. */
    long size() {
        return changes.stream()
                .mapToLong(change ->
                        change.removed().length() + (long) change.inserted().length())
                .sum();
    }

    ChangeList inverse() {
        List<Change> inverse = new ArrayList<>();
        for (int i = changes.size() - 1; i >= 0; i--) {
            Change change = changes.get(i);
            inverse.add(new Change(change.offset(), change.inserted(), change.removed()));
        }
        return new ChangeList(inverse);
    }

    /** The offset after the last change, excluding the suffix that its old and new text share. */
    int endOfLastChange() {
        return end(last()) - LineIndex.sharedEnd(last().removed(), last().inserted(), 0);
    }

    /**
     * Adjusts the offsets of this list and the following one, so that applying them in the opposite order gives the
     * same text. If they touch the same text, it changes neither and returns false.
     */
    boolean commute(ChangeList later) {
        List<Change> first = new ArrayList<>(changes);
        List<Change> second = new ArrayList<>(later.changes);
        for (int j = 0; j < second.size(); j++) {
            for (int i = first.size() - 1; i >= 0; i--) {
                Change before = first.get(i);
                Change after = second.get(j);
                if (after.offset() >= end(before)) {
                    second.set(j, shifted(after, -growth(before)));
                } else if (after.offset() + after.removed().length() <= before.offset()) {
                    first.set(i, shifted(before, growth(after)));
                } else {
                    return false;
                }
            }
        }
        changes = first;
        later.changes = second;
        return true;
    }

    private Change last() {
        return changes.get(changes.size() - 1);
    }

    private static int end(Change change) {
        return change.offset() + change.inserted().length();
    }

    private static int growth(Change change) {
        return change.inserted().length() - change.removed().length();
    }

    private static Change shifted(Change change, int distance) {
        return new Change(change.offset() + distance, change.removed(), change.inserted());
    }
}
