package jobcon.vm.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.IntPredicate;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RegionCacheTest {
    private static final IntPredicate NO_TRAPS = address -> false;

    @Test
    void machinesOfOneRomShareATranslation() {
        Machine first = run(counter(1));
        Region region = mainRegion(first.cartridge(), NO_TRAPS);

        Machine second = run(counter(1));

        assertThat(region).isNotNull().isSameAs(mainRegion(second.cartridge(), NO_TRAPS));
        assertThat(second.snapshot()).isEqualTo(first.snapshot());
    }

    @Test
    void theCodeBeforeATrapIsTranslatedAgainAndLeavesOtherMachinesAlone() {
        Machine free = run(counter(2));
        Cartridge cartridge = free.cartridge();
        Region whole = Objects.requireNonNull(mainRegion(cartridge, NO_TRAPS));
        int jump = whole.addresses[1];
        Machine trapped = run(cartridge);

        trapped.debugPort().trap(jump, true);
        trapped.runFrame(FrameInput.NONE);

        assertThat(Objects.requireNonNull(mainRegion(cartridge, address -> address == jump)).addresses)
                .containsExactly(whole.entry);
        assertThat(mainRegion(free.cartridge(), NO_TRAPS)).isSameAs(whole);
    }

    @Test
    void aHotSwapRunsTheNewCode() {
        Machine old = run(counter(0));
        Machine swapped = translating(counter(3));
        Machine interpreted = new Machine(swapped.cartridge());
        interpreted.setTranslationThreshold(Machine.NEVER_TRANSLATE);

        for (Machine machine : new Machine[] {swapped, interpreted}) {
            machine.restore(old.snapshot());
            machine.runFrame(FrameInput.NONE);
        }
        old.runFrame(FrameInput.NONE);

        assertThat(swapped.snapshot()).isEqualTo(interpreted.snapshot());
        assertThat(swapped.peekWord(0)).isNotEqualTo(old.peekWord(0));
    }

    @Test
    void theClassesOfAnOldBuildAreUnloadedThoughItsCartridgeIsKept() {
        Cartridge old = counter(4);
        WeakReference<Class<?>> translation = translatedClass(old);
        for (int edit = 1; edit <= RegionCache.RECENT_CACHES; edit++) {
            run(counter(4 + edit));
        }

        for (int tries = 0; tries < 10 && translation.get() != null; tries++) {
            System.gc();
        }

        assertThat(translation.get()).isNull();
        assertThat(mainRegion(old, NO_TRAPS)).isNull();
    }

    private static WeakReference<Class<?>> translatedClass(Cartridge cartridge) {
        Region region = Objects.requireNonNull(mainRegion(run(cartridge).cartridge(), NO_TRAPS));
        return new WeakReference<>(Objects.requireNonNull(region.code).getClass());
    }

    private static @Nullable Region mainRegion(Cartridge cartridge, IntPredicate trapped) {
        return RegionCache.of(cartridge, null).find(cartridge.program().main(), trapped, address -> null);
    }

    private static Machine run(Cartridge cartridge) {
        Machine machine = translating(cartridge);
        machine.runFrame(FrameInput.NONE);
        return machine;
    }

    private static Machine translating(Cartridge cartridge) {
        Machine machine = new Machine(cartridge);
        machine.setTranslationThreshold(0);
        return machine;
    }

    private static Cartridge counter(int step) {
        return Assembler.assemble("""
                .var    count: word
                .main
                @more:  add     [count], %d
                        jmp     @more
                .end
                """.formatted(1000 * step + 1000)).orThrow();
    }
}
