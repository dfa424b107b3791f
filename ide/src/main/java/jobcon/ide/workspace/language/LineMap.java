package jobcon.ide.workspace.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs the lines that two versions of a text have in common, keeping their order. */
public final class LineMap {
    private static final int REPEATED = -1;

    private final List<String> older;
    private final List<String> newer;
    private final int[] forward;
    private final int[] backward;

    private LineMap(List<String> older, List<String> newer) {
        this.older = older;
        this.newer = newer;
        forward = new int[older.size()];
        backward = new int[newer.size()];
    }

    public static LineMap between(List<String> older, List<String> newer) {
        LineMap map = new LineMap(older, newer);
        map.match(0, older.size(), 0, newer.size(), true);
        return map;
    }

    /** Where a line is now; 0 if it has changed or gone. */
    public int newLine(int oldLine) {
        return oldLine >= 1 && oldLine <= forward.length ? forward[oldLine - 1] : 0;
    }

    /** Where a line was; 0 if it is new or has changed. */
    public int oldLine(int newLine) {
        return newLine >= 1 && newLine <= backward.length ? backward[newLine - 1] : 0;
    }

    /** Pairs the equal lines at both ends of a stretch, then anchors the rest on lines that each side has once. */
    private void match(int oldFrom, int oldTo, int newFrom, int newTo, boolean anchor) {
        int start = 0;
        int shorter = Math.min(oldTo - oldFrom, newTo - newFrom);
        while (start < shorter && pair(oldFrom + start, newFrom + start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && pair(oldTo - end - 1, newTo - end - 1)) {
            end++;
        }
        if (start + end < shorter && anchor) {
            anchor(oldFrom + start, oldTo - end, newFrom + start, newTo - end);
        }
    }

    private void anchor(int oldFrom, int oldTo, int newFrom, int newTo) {
        Map<String, Integer> inOld = places(older, oldFrom, oldTo);
        Map<String, Integer> inNew = places(newer, newFrom, newTo);
        // The longest rising run of new places, by patience sorting. Both arrays hold old lines.
        int[] tops = new int[oldTo - oldFrom];
        int[] previous = new int[oldTo];
        int[] target = new int[oldTo];
        int piles = 0;
        for (int line = oldFrom; line < oldTo; line++) {
            target[line] = inNew.getOrDefault(older.get(line), REPEATED);
            if (target[line] != REPEATED && inOld.getOrDefault(older.get(line), REPEATED) != REPEATED) {
                int pile = piles;
                for (int low = 0; low < pile; ) {
                    int middle = (low + pile) >>> 1;
                    if (target[tops[middle]] < target[line]) {
                        low = middle + 1;
                    } else {
                        pile = middle;
                    }
                }
                previous[line] = pile == 0 ? REPEATED : tops[pile - 1];
                tops[pile] = line;
                piles = Math.max(piles, pile + 1);
            }
        }
        int oldEnd = oldTo;
        int newEnd = newTo;
        for (int line = piles == 0 ? REPEATED : tops[piles - 1]; line != REPEATED; line = previous[line]) {
            match(line, oldEnd, target[line], newEnd, false);
            oldEnd = line;
            newEnd = target[line];
        }
        match(oldFrom, oldEnd, newFrom, newEnd, false);
    }

    private static Map<String, Integer> places(List<String> lines, int from, int to) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = from; i < to; i++) {
            places.merge(lines.get(i), i, (first, again) -> REPEATED);
        }
        return places;
    }

    private boolean pair(int oldIndex, int newIndex) {
        boolean same = older.get(oldIndex).equals(newer.get(newIndex));
        if (same) {
            forward[oldIndex] = newIndex + 1;
            backward[newIndex] = oldIndex + 1;
        }
        return same;
    }
}
