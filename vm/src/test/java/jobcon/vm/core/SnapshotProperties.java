package jobcon.vm.core;

import static jobcon.vm.core.RandomCodeProperties.finishFrame;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.machine.MemoryMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SnapshotProperties {
    private static final int FRAMES = 4;

    @Property(tries = 300, seed = "6")
    void aSnapshotAtAnyInstructionResumesIdentically(@ForAll long seed) throws FormatException {
        Random random = new Random(seed);
        Cartridge cartridge = program(random);
        Machine straight = new Machine(cartridge);
        List<Integer> straightLog = new ArrayList<>();
        straight.setDebugOut(straightLog::add);
        runToEnd(straight);

        List<Integer> log = new ArrayList<>();
        Machine first = new Machine(cartridge);
        first.setDebugOut(log::add);
        for (int steps = random.nextInt(3000); steps > 0 && first.frame() < FRAMES - 1; steps--) {
            first.step(FrameInput.NONE);
        }
        Machine second = new Machine(cartridge);
        finishFrame(second, new FrameInput(1, 2, true, 3, false));
        second.restore(Snapshot.fromBytes(first.snapshot().toBytes(), new Machine(cartridge)));
        second.setDebugOut(log::add);
        runToEnd(second);

        assertThat(log).isEqualTo(straightLog);
        assertThat(second.fault()).isEqualTo(straight.fault());
        assertThat(second.instructions()).isEqualTo(straight.instructions());
        assertThat(second.voiceStep(0)).isEqualTo(straight.voiceStep(0));
        assertThat(second.snapshot()).isEqualTo(straight.snapshot());
    }

    @Property(tries = 200, seed = "7")
    void aMomentIsTheSameByAnyRoute(@ForAll long seed) {
        Random random = new Random(seed);
        Cartridge cartridge = program(random);
        int moment = 1 + random.nextInt(5000);
        Machine direct = new Machine(cartridge);
        Machine halting = new Machine(cartridge);

        runTo(direct, moment);
        for (int cycle = 0; cycle < moment; cycle += 1 + random.nextInt(20)) {
            runTo(halting, cycle);
        }
        runTo(halting, moment);

        assertThat(halting.snapshot()).isEqualTo(direct.snapshot());
    }

    @Property(tries = 300, seed = "8")
    void aForgedSnapshotIsRefusedOrRuns(@ForAll long seed) {
        Random random = new Random(seed);
        Cartridge cartridge = new JobScripts(seed).cartridge();
        Machine machine = new Machine(cartridge);
        runTo(machine, random.nextInt(600));
        byte[] file = machine.snapshot().toBytes();
        int headers = 26;
        byte[] state = Arrays.copyOfRange(file, headers, file.length);
        for (int i = 0; i < 3; i++) {
            state[MemoryMap.ROM + random.nextInt(state.length - MemoryMap.ROM)] = (byte) random.nextInt(90);
        }
        try {
            machine.restore(Snapshot.fromBytes(
                    new Snapshot(Snapshot.fingerprint(cartridge), state).toBytes(), new Machine(cartridge)));
        } catch (FormatException refused) {
            assertThat(refused).hasMessageStartingWith("it is damaged: the machine's state has ");
            return;
        }
        int frame = machine.frame();
        finishFrame(machine, FrameInput.NONE);
        finishFrame(machine, FrameInput.NONE);
        assertThat(machine.frame()).isEqualTo(frame + 2);
    }

    private static Cartridge program(Random random) {
        return random.nextBoolean() ? new JobScripts(random.nextLong()).cartridge() : RandomCode.instructions(random);
    }

    /** Goes to a cycle of frame 0. */
    private static void runTo(Machine machine, int cycle) {
        boolean arrived = false;
        while (!arrived && machine.frame() == 0) {
            arrived = machine.runTo(FrameInput.NONE, cycle) == Outcome.PAUSED;
        }
    }

    private static void runToEnd(Machine machine) {
        while (machine.frame() < FRAMES) {
            machine.runFrame(FrameInput.NONE);
        }
    }
}
