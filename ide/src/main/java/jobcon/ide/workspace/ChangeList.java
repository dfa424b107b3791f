package jobcon.ide.workspace;

import java.util.ArrayList;
import java.util.List;
import jobcon.ide.workspace.Buffer.Change;

/** One or more changes to a text, in order. Each offset is in the text that the change before it left. */
final class ChangeList {
    private List<Change> changes;

    ChangeList(List<Change> changes) {
        this.changes = new ArrayList<>(changes);
    }

    List<Change> all() {
        return List.copyOf(changes);
    }

    /** An insertion at the end of the last change extends that change, so a typed sentence is one. */
    void add(Change change) {
        Change last = last();
        if (change.removed().isEmpty() && change.offset() == end(last)) {
            changes.set(
                    changes.size() - 1, new Change(last.offset(), last.removed(), last.inserted() + change.inserted()));
        } else {
            changes.add(change);
        }
    }

    /** The characters that it holds. */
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

    /** Without the end that the old and the new text have in common. */
    int endOfLastChange() {
        String removed = last().removed();
        String inserted = last().inserted();
        int same = 0;
        while (same < Math.min(removed.length(), inserted.length())
                && removed.charAt(removed.length() - 1 - same) == inserted.charAt(inserted.length() - 1 - same)) {
            same++;
        }
        return end(last()) - same;
    }

    /**
     * Shifts the offsets here and in the list that came next, so that they give the same text in the opposite order.
     * If the two touch the same text, it changes neither and gives false.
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
