package jobcon.vm.jit;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import jobcon.vm.core.TrapGuard;
import org.jspecify.annotations.Nullable;

/** A piece of the control-flow graph that has one entry, with its translation once that is ready. */
final class Region {
    final int entry;

    /** The addresses of its instructions, sorted. */
    final int[] addresses;

    /** The sorted addresses at which it ends only because a trap or a debug statement is there. */
    private final int[] observedExits;

    private final Map<Integer, TrapGuard> guards;

    volatile @Nullable CompiledRegion code;

    Region(int entry, int[] addresses, int[] observedExits, Map<Integer, TrapGuard> guards) {
        this.guards = guards;
        this.entry = entry;
        this.addresses = addresses;
        this.observedExits = observedExits;
    }

    boolean contains(int address) {
        return Arrays.binarySearch(addresses, address) >= 0;
    }

    /** Whether setting or clearing a trap at an address would change the region. */
    boolean dependsOn(int address) {
        return contains(address) || Arrays.binarySearch(observedExits, address) >= 0;
    }

    /** Whether it suits a machine: it runs none of the instructions that the machine observes, stops for no others, and has its guards. */
    boolean suits(IntPredicate observed, IntFunction<@Nullable TrapGuard> wanted) {
        return Arrays.stream(addresses)
                        .allMatch(address ->
                                !observed.test(address) && Objects.equals(wanted.apply(address), guards.get(address)))
                && Arrays.stream(observedExits).allMatch(observed);
    }
}
