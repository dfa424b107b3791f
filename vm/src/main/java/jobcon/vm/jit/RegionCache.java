package jobcon.vm.jit;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.MachineRevision;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.TrapGuard;
import org.jspecify.annotations.Nullable;

/**
 * The regions of one ROM for one detail of tracing, shared by all of its machines. A translation depends only on the ROM, the machine's revision and
 * the instructions that it includes. A cache and its classes are unloaded when no machine uses it and it is not among the
 * most recent. Thread-safe.
 */
final class RegionCache {
    /** These caches outlive their machines, so that machines made one after another share them too. */
    static final int RECENT_CACHES = 2;

    /** Machines with different traps need different regions at one entry. */
    private static final int MAX_VARIANTS = 4;

    private static final Map<Key, WeakReference<RegionCache>> CACHES = new WeakHashMap<>();
    private static final Deque<RegionCache> RECENT = new ArrayDeque<>();

    private record Key(ImmutableBytes rom, MachineRevision revision, InstructionTrace.@Nullable Detail detail) {
        // Written out, because linking a record's own methods takes tens of milliseconds in a new JVM.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && rom.equals(key.rom) && revision == key.revision && detail == key.detail;
        }

        @Override
        public int hashCode() {
            return rom.hashCode();
        }
    }

    /** The only strong reference to the key in {@link #CACHES}. */
    private final Key key;

    private final Map<Integer, Deque<Region>> variants = new HashMap<>();

    private RegionCache(Key key) {
        this.key = key;
    }

    static RegionCache of(Cartridge cartridge, InstructionTrace.@Nullable Detail detail) {
        Key key = new Key(cartridge.program().rom(), cartridge.revision(), detail);
        synchronized (CACHES) {
            WeakReference<RegionCache> known = CACHES.get(key);
            RegionCache cache = known == null ? null : known.get();
            if (cache == null) {
                cache = new RegionCache(key);
                CACHES.remove(key);
                CACHES.put(cache.key, new WeakReference<>(cache));
            }
            RECENT.remove(cache);
            RECENT.addFirst(cache);
            if (RECENT.size() > RECENT_CACHES) {
                RECENT.removeLast();
            }
            return cache;
        }
    }

    synchronized @Nullable Region find(int entry, IntPredicate observed, IntFunction<@Nullable TrapGuard> guards) {
        Deque<Region> regions = variants.get(entry);
        if (regions != null) {
            for (Region region : regions) {
                if (region.suits(observed, guards)) {
                    return region;
                }
            }
        }
        return null;
    }

    synchronized void add(Region region) {
        Deque<Region> regions = variants.computeIfAbsent(region.entry, entry -> new ArrayDeque<>());
        regions.addFirst(region);
        if (regions.size() > MAX_VARIANTS) {
            regions.removeLast();
        }
    }
}
