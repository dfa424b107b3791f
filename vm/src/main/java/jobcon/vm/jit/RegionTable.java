package jobcon.vm.jit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.core.TranslationPort;
import jobcon.vm.core.Translations;
import org.jspecify.annotations.Nullable;

/**
 * One machine's regions, by entry address, and its count of the entries to each block. Invariant: no region in the table
 * contains an instruction that this machine traps, except behind the guard of that trap.
 */
final class RegionTable implements Translations {
    /** A block looks for a region each time that it has been entered this often. A power of two. */
    private static final int POLL_INTERVAL = 256;

    /** A region includes the blocks that were entered at least 1/N as often as the threshold. */
    private static final int WARM_RATIO = 64;

    private static final class Background {
        static final Executor COMPILER = Executors.newSingleThreadExecutor(DaemonThreads.factory("jobcon-translator"));
    }

    private final TranslationPort port;
    private final RegionCache cache;
    private final int threshold;

    /** With a threshold below the polling interval, every visit polls and the machine waits for each translation. */
    private final int pollMask;

    private final @Nullable CompiledRegion[] code = new CompiledRegion[MemoryMap.SIZE];
    private final int[] visits = new int[MemoryMap.SIZE];
    private final List<Region> installed = new ArrayList<>();
    private final List<Region> pending = new ArrayList<>();

    /** The entries of the installed and pending regions. */
    private final BitSet entries = new BitSet();

    /** The blocks that look for a region at the next update. Those that do not fit wait for another interval. */
    private final int[] due = new int[256];

    private int dueCount;

    RegionTable(TranslationPort port, RegionCache cache, int threshold) {
        this.port = port;
        this.cache = cache;
        this.threshold = threshold;

        pollMask = threshold < POLL_INTERVAL ? 0 : POLL_INTERVAL - 1;
    }

    @Override
    public boolean visit(int address) {
        return enter(address) != null;
    }

    @Override
    public int run(int budget) {
        CompiledRegion region = enter(port.currentPc());
        if (region == null) {
            return 0;
        }
        port.load();
        int left = budget;
        while (region != null) {
            int before = left;
            left = region.run(port, left);
            region = left == before ? null : enter(port.pc);
        }
        port.store();
        return budget - left;
    }

    @Override
    public void update() {
        for (int i = 0; i < dueCount; i++) {
            poll(due[i]);
        }
        dueCount = 0;
        installFinished();
    }

    @Override
    public void trapChanged(int address) {
        removeDependents(installed, address);
        removeDependents(pending, address);
    }

    private @Nullable CompiledRegion enter(int address) {
        CompiledRegion region = code[address];
        if (region == null && (++visits[address] & pollMask) == 0) {
            due[dueCount] = address;
            dueCount = Math.min(dueCount + 1, due.length - 1);
            if (pollMask == 0) {
                update();
                return code[address];
            }
        }
        return region;
    }

    private void poll(int address) {
        // Saturates, so that the count of a block that cannot be translated never overflows.
        visits[address] = Math.min(visits[address], 1 << 30);
        if (entries.get(address) || isPending(address)) {
            return;
        }
        Region region = cache.find(address, port::isObserved, port::guard);
        if (region == null && visits[address] >= threshold && TranslatableCode.accepts(port, address)) {
            region = translate(address);
        }
        if (region != null) {
            pending.add(region);
            entries.set(address);
        }
    }

    private boolean isPending(int address) {
        for (int i = 0; i < pending.size(); i++) {
            if (pending.get(i).contains(address)) {
                return true;
            }
        }
        return false;
    }

    private Region translate(int entry) {
        RegionPlanner planner = new RegionPlanner(port, visits, threshold / WARM_RATIO);
        List<FlowNode> graph = planner.plan(entry);
        Region region = planner.region();
        Runnable compile = () -> region.code = RegionCompiler.compile(graph);
        if (pollMask == 0) {
            compile.run();
        } else {
            Background.COMPILER.execute(compile);
        }
        cache.add(region);
        return region;
    }

    private void installFinished() {
        for (int i = pending.size() - 1; i >= 0; i--) {
            Region region = pending.get(i);
            if (region.code != null) {
                code[region.entry] = region.code;
                installed.add(pending.remove(i));
                // An inner block gets a region of its own only if it stays hot.
                for (int address : region.addresses) {
                    visits[address] = Math.min(visits[address], threshold / 4);
                }
            }
        }
    }

    private void removeDependents(List<Region> regions, int address) {
        for (int i = regions.size() - 1; i >= 0; i--) {
            if (regions.get(i).dependsOn(address)) {
                int entry = regions.remove(i).entry;
                code[entry] = null;
                entries.clear(entry);
            }
        }
    }
}
