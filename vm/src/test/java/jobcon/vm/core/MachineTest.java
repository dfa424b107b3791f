package jobcon.vm.core;

import static jobcon.vm.core.FrameInput.NONE;
import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

/** What a host sees and a cartridge cannot check. */
class MachineTest {
    private static final FrameInput RESET_BUTTON = new FrameInput(0, 0, false, 0, true);

    @Test
    void stepsGoThroughAPassOneThingAtATime() {
        Rom rom = new Rom().kind(1, 1).add(Operation.YIELD);
        rom.main = rom.here();
        rom.add(Operation.SPAWN, value(0)).add(Operation.DISPATCH).add(Operation.WAIT);
        Machine machine = new Machine(rom.cartridge());
        List<List<Integer>> moments = new ArrayList<>();

        while (machine.step(NONE) == Outcome.PAUSED) {
            moments.add(List.of(machine.cycle(), machine.runningSlot()));
        }

        // spawn takes 18 cycles, dispatch 9, the start of the turn 6, yield 5 and wait 1.
        assertThat(moments)
                .containsExactly(
                        List.of(18, 255), List.of(27, 255), List.of(33, 16), List.of(38, 255), List.of(39, 255));
        assertThat(machine.frame()).isEqualTo(1);
        assertThat(machine.instructions()).isEqualTo(4);
    }

    @Test
    void aProbeAndDebugExitPauseAFrameThatKeepsItsInput() {
        Machine machine = new Machine(new Rom()
                .add(Operation.BRK)
                .add(Operation.MOV, at(IoRegister.DEBUG_EXIT), at(IoRegister.DIP))
                .add(Operation.WAIT)
                .cartridge());
        DebugPort port = machine.debugPort();
        port.trap(MemoryMap.ROM, true);
        port.attach(new ExecutionProbe() {
            @Override
            public void after() {
                port.stop();
            }
        });

        assertThat(machine.runFrame(new FrameInput(0, 0, false, 7, false))).isEqualTo(Outcome.STOPPED);
        assertThat(machine.runFrame(NONE)).isEqualTo(Outcome.EXIT);
        assertThat(machine.exitValue()).isEqualTo(7);
        assertThat(machine.runFrame(NONE)).isEqualTo(Outcome.FRAME_DONE);
        assertThat(machine.frame()).isEqualTo(1);
    }

    @Test
    void aFaultLeavesItsInstructionUndoneUntilTheResetButton() {
        Rom rom =
                new Rom().add(Operation.MOV, at(IoRegister.WATCHDOG), value(0)).add(Operation.INC, at(MemoryMap.SAVED));
        int guilty = rom.here();
        rom.addWord(Operation.MOV, new Operand.PreDecrement(Register.X), value(1));
        Machine machine = new Machine(rom.cartridge(), ImmutableBytes.of(new byte[] {5}));

        for (int frame = 0; frame < 20; frame++) {
            assertThat(machine.runFrame(NONE)).isEqualTo(Outcome.FAULT);
        }
        assertThat(machine.fault().orElseThrow().frame()).isZero();
        assertThat(machine.pc()).isEqualTo(guilty);
        assertThat(machine.register(Register.X)).isZero();

        machine.runFrame(RESET_BUTTON);
        assertThat(machine.fault().orElseThrow().frame()).isEqualTo(20);
        assertThat(machine.savedData().get(0)).isEqualTo(7);
    }

    @Test
    void aJumpToItselfCountsAsIfItHadRun() {
        Machine machine =
                new Machine(new Rom().add(Operation.JMP, value(MemoryMap.ROM)).cartridge());

        machine.runFrame(NONE);

        assertThat(machine.instructions()).isEqualTo(73_728 / 2);
    }

    @Test
    void anInstructionMayOutlastAFrame() {
        Rom rom = new Rom();
        for (int i = 0; i < 2; i++) {
            rom.addWord(Operation.COPY, value(0), value(0), value(0x5F00));
        }
        Machine machine = new Machine(rom.add(Operation.WAIT).cartridge());

        machine.runFrame(NONE);

        assertThat(machine.cycle()).isEqualTo(2 * (6 + 2 * 0x5F00) - 73_728);
    }

    @Test
    void cyclesCountFromPowerOnIdleOnesToo() {
        Machine machine =
                new Machine(new Rom().add(Operation.JMP, value(MemoryMap.ROM)).cartridge());

        machine.runFrame(NONE);
        machine.runFrame(NONE);
        machine.runTo(NONE, 10);

        assertThat(machine.cycles()).isEqualTo(2 * 73_728 + 10);
    }

    @Test
    void aPadHasTenButtons() {
        Machine machine = new Machine(new Rom().add(Operation.WAIT).cartridge());

        machine.runFrame(new FrameInput(0xFFFF, 0xFC01, false, 0, false));

        assertThat(machine.peekWord(IoRegister.PAD1.address())).isEqualTo(0x3FF);
        assertThat(machine.peekWord(IoRegister.PAD2.address())).isEqualTo(1);
    }

    @Test
    void aResetTakesTheVoicesBackToTheStartOfTheirWaves() {
        Rom rom = new Rom().addWord(Operation.MOV, at(IoRegister.VOICE_PITCH), value(1001));
        Machine machine = new Machine(rom.add(Operation.JMP, value(rom.here())).cartridge());
        machine.runFrame(NONE);

        machine.runFrame(RESET_BUTTON);

        assertThat(List.of(machine.voiceStep(0), machine.voicePhase(0))).containsExactly(0, 0);
    }

    @Test
    void peekingChangesNothing() {
        Machine machine = new Machine(new Rom()
                .add(Operation.MOV, reg(Register.A), at(IoRegister.RANDOM))
                .cartridge());
        Snapshot before = machine.snapshot();

        int coming = machine.peek(IoRegister.RANDOM.address());
        IntStream.range(0, MemoryMap.SIZE).forEach(machine::peek);

        assertThat(machine.snapshot()).isEqualTo(before);
        machine.step(NONE);
        assertThat(machine.register(Register.A)).isEqualTo(coming);
    }

    @Test
    void voicesMoveOnAsIfSampleBySample() {
        int pitch = 65_533;
        Rom rom = new Rom().addWord(Operation.MOV, at(IoRegister.VOICE_PITCH.address() + 7 * 8), value(pitch));
        Machine machine = new Machine(rom.add(Operation.JMP, value(rom.here())).cartridge());

        for (long frame = 0; frame < 50; frame++) {
            machine.runFrame(NONE);
            assertThat(machine.voiceStep(7)).isEqualTo(frame * 800 * pitch / 12_000);
            assertThat(machine.voicePhase(7)).isEqualTo(frame * 800 * pitch % 12_000);
        }
    }

    @Test
    void thePoisonCanBeChosen() {
        Cartridge cartridge =
                new Rom().add(Operation.DISPATCH).add(Operation.WAIT).cartridge();
        Machine machine = new Machine(cartridge, ImmutableBytes.EMPTY, 0x1232);

        machine.runFrame(NONE);

        assertThat(Stream.of(Register.D, Register.X, Register.Y, Register.F).map(machine::register))
                .containsExactly(0x1232, 0x1232, 0x1232, 2);
    }

    @Test
    void aSnapshotOfAnotherProgramIsRefused() {
        byte[] file = new Machine(new Rom().add(Operation.WAIT).cartridge())
                .snapshot()
                .toBytes();

        assertThatThrownBy(() -> Snapshot.fromBytes(
                        file, new Machine(new Rom().add(Operation.NOP).cartridge())))
                .hasMessage("it is a snapshot of another program");
    }

    @Test
    void aSnapshotOfVersion1StillLoads() throws IOException, FormatException {
        Rom rom = new Rom().kind(2, 1).add(Operation.JMP, value(MemoryMap.ROM));
        rom.main = rom.here();
        Cartridge cartridge =
                rom.add(Operation.SPAWN, value(0)).add(Operation.DISPATCH).cartridge();
        Machine fresh = new Machine(cartridge);
        fresh.runTo(NONE, 100);
        Machine restored = new Machine(cartridge);

        try (InputStream in = MachineTest.class.getResourceAsStream("/core/version-1.snapshot.bin")) {
            restored.restore(Snapshot.fromBytes(in.readAllBytes(), new Machine(cartridge)));
        }

        assertThat(restored.snapshot()).isEqualTo(fresh.snapshot());
    }
}
