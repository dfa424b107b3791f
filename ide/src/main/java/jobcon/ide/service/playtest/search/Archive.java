package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells, by track and level, under a memory cap. The cap covers their snapshots, their inputs and the cells themselves. */
final class Archive {
    private static final int CELL_BYTES = 320;
    private static final int STATE_BYTES = 200;
    /** Eviction goes down to this part of the cap, so that it is rare. */
    private static final double AFTER_EVICTION = 0.85;

    private static final int EVICTED_BITS = 1 << 22;
    /** A cell that comes back after its eviction is not new, and starts with this many uses. */
    private static final int RETURNING_USES = 4;

    private final long cap;
    private final Map<Long, Cell> cells = new HashMap<>();
    /** For each track, its levels from the furthest down. */
    private final Map<Track, List<Level>> tracks = new LinkedHashMap<>();
    /** A one-hash Bloom filter of the evicted keys. */
    private final BitSet evicted = new BitSet();

    final DiscoveryTimes discoveries = new DiscoveryTimes();

    private int evictedCount;
    private long bytes;
    private int states;

    Archive(long cap) {
        this.cap = cap;
    }

    long bytes() {
        return bytes;
    }

    int states() {
        return states;
    }

    @Nullable
    Cell find(long key) {
        return cells.get(key);
    }

    /** The cell that holds the next attempt for a level to try. */
    @Nullable
    Cell reserve(Level level) {
        return find(level.reserveKey());
    }

    Set<Track> tracks() {
        return tracks.keySet();
    }

    /** From the furthest down. */
    List<Level> levels(Track track) {
        return tracks.getOrDefault(track, List.of());
    }

    @Nullable
    Level level(Track track, long[] progress) {
        int index = indexOf(track, progress);
        return index < 0 ? null : levels(track).get(index);
    }

    Cell add(Track track, long[] progress, long key, double weight, State state) {
        List<Level> levels = tracks.computeIfAbsent(track, unused -> new ArrayList<>());
        int index = indexOf(track, progress);
        if (index < 0) {
            index = -index - 1;
            levels.add(index, new Level(track, progress));
        }
        Level level = levels.get(index);
        Cell cell = new Cell(key, level, weight, state);
        cell.setUses(evicted.get(evictedBit(key)) ? RETURNING_USES : 0);
        level.cells.add(cell);
        cells.put(key, cell);

        bytes += CELL_BYTES;
        retain(state);
        return cell;
    }

    void replace(Cell cell, State state) {
        retain(state);
        release(cell.state);
        cell.state = state;
        cell.failures = 0;
    }

    /** Evicts the cells that are least likely to be chosen, if the archive is over its cap. */
    void enforceCap() {
        if (bytes <= cap) {
            return;
        }
        record Ranked(Cell cell, double chance) {}
        List<Ranked> ranked = new ArrayList<>();
        for (List<Level> levels : tracks.values()) {
            for (int rank = 0; rank < levels.size(); rank++) {
                for (Cell cell : levels.get(rank).cells) {
                    // The root of the weight undoes its steep fall: a well-used cell at the frontier is worth keeping.
                    ranked.add(new Ranked(cell, Math.cbrt((double) cell.weight) / (1 + rank) / (1 + rank)));
                }
            }
        }
        ranked.sort(Comparator.comparingDouble(Ranked::chance));
        for (int i = 0; i < ranked.size() && bytes > cap * AFTER_EVICTION; i++) {
            markEvicted(ranked.get(i).cell().key);
            drop(ranked.get(i).cell());
        }
        sweep();
    }

    /** As {@link Collections#binarySearch} gives it. */
    private int indexOf(Track track, long[] progress) {
        return Collections.binarySearch(
                levels(track), new Level(track, progress), (a, b) -> Arrays.compare(b.progress, a.progress));
    }

    private void markEvicted(long key) {
        if (++evictedCount > EVICTED_BITS / 8) {
            evicted.clear();
            evictedCount = 0;
        }
        evicted.set(evictedBit(key));
    }

    private void drop(Cell cell) {
        cells.remove(cell.key);
        cell.level.weight -= cell.weight;
        bytes -= CELL_BYTES;
        release(cell.state);
    }

    private void sweep() {
        for (List<Level> levels : tracks.values()) {
            levels.forEach(level -> level.cells.removeIf(cell -> !cells.containsKey(cell.key)));
            levels.removeIf(level -> level.cells.isEmpty());
        }
        tracks.values().removeIf(List::isEmpty);
    }

    private void retain(State state) {
        if (state.references++ == 0) {
            states++;
            bytes += STATE_BYTES + state.snapshot.size();
            for (InputNode node = state.input; node != null && node.references++ == 0; node = node.parent) {
                bytes += node.bytes();
            }
        }
    }

    private void release(State state) {
        if (--state.references == 0) {
            states--;
            bytes -= STATE_BYTES + state.snapshot.size();
            for (InputNode node = state.input; node != null && --node.references == 0; node = node.parent) {
                bytes -= node.bytes();
            }
        }
    }

    private static int evictedBit(long key) {
        return (int) (key >>> 20) & (EVICTED_BITS - 1);
    }
}
