package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.RandomCode;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.Watchpoint;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Looking changes nothing. */
class DebuggerProperties {
    private static final DebuggerFixture POND = new DebuggerFixture(Programs.POND.replace(
            "        spawn   bat\n",
            "        spawn   bat\n        mov     [TIMER], 1\n        mov     [score], [RANDOM]\n"));
    private static final List<String> CONDITIONS = List.of("", "", "[RANDOM] & 1", "a > 100", "[me.slot] == 17");

    @Property(tries = 20, seed = "1")
    void aDebuggedGameHasTheStatesOfAPlainOne(@ForAll long seed) {
        debugAtRandom(POND.cartridge, new Random(seed));
    }

    @Property(tries = 40, seed = "2")
    void soHasRandomCode(@ForAll long seed) {
        Random random = new Random(seed);
        debugAtRandom(RandomCode.instructions(random), random);
    }

    private static void debugAtRandom(Cartridge cartridge, Random random) {
        Debugger debugger = new Debugger(
                DebuggerFixture.game(cartridge), FakeConditions::compile, () -> FrameInput.NONE, view -> {});
        Machine debugged = debugger.machine();
        Machine plain = new Machine(cartridge);
        for (int round = 0; round < 30; round++) {
            command(debugger, cartridge, random);
            debugger.play(1);
            while (plain.frame() < debugged.frame()) {
                plain.runFrame(FrameInput.NONE);
            }
            if (debugged.betweenFrames()) {
                assertThat(debugged.snapshot()).isEqualTo(plain.snapshot());
            }
        }
        debugger.setBreakpoints(List.of());
        debugger.setWatchpoints(List.of());
        while (!debugged.betweenFrames()) {
            debugger.resume();
            debugger.play(1);
        }
        while (plain.frame() < debugged.frame()) {
            plain.runFrame(FrameInput.NONE);
        }
        assertThat(debugged.snapshot()).isEqualTo(plain.snapshot());
    }

    private static void command(Debugger debugger, Cartridge cartridge, Random random) {
        switch (random.nextInt(8)) {
            case 0 -> {
                List<BreakpointSpec> breakpoints = new ArrayList<>();
                for (int id = random.nextInt(12); id > 0; id--) {
                    int address = MemoryMap.ROM
                            + random.nextInt(cartridge.program().rom().length());
                    breakpoints.add(new BreakpointSpec(
                            id, new CodePosition.Address(address), pick(CONDITIONS, random), id % 3, ""));
                }
                debugger.setBreakpoints(breakpoints);
            }
            case 1 -> {
                Watchpoint.Access access = pick(List.of(Watchpoint.Access.values()), random);
                int address = pick(List.of(0, MemoryMap.JOB_STACKS, MemoryMap.SYSTEM_STACK, MemoryMap.IO), random);
                debugger.setWatchpoints(List.of(new Watchpoint(1, "", address, random.nextInt(512), access)));
            }
            case 2 -> debugger.pause();
            case 3 -> debugger.stepToNextTurn(JobSlots.RESIDENTS + random.nextInt(3));
            case 4, 5 -> debugger.resume();
            default -> debugger.step(pick(List.of(StepKind.values()), random));
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
