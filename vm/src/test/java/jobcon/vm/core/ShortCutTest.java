package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

/**
 * What games do most stays in the {@link FastInterpreter}. Were it to give up, the {@link InstructionExecutor} would get the same
 * result, and only the benchmarks would tell.
 */
class ShortCutTest {
    @Test
    void everyOperandFormInMain() {
        assertNoHelpUntilBrk(components -> true, """
                .proc   first
                        ret
                .end
                .main
                        mov     x, $1000
                        mov     y, x
                        mov     d, 2
                        mov.w   [x+], [y+4]
                        mov.b   [-y], [x+a]
                        add.w   [$100+d], [y+b]
                        mov     a, [x+]
                        inc.w   [-x]
                        mov.w   [$5EFE], [$FFFE]
                        mov     d, [PAD1]
                        mov     d, [FRAME]
                        mov     [BACKDROP], d
                        mov.w   [0], [0]
                        mov     x, 0
                        inc.b   [x]
                        mov     y, $5EFD
                        inc.w   [y]
                        mov     y, ways
                        mov     x, [y]
                        mov     y, $6000
                        mov     d, [y]
                        push    x
                        mov     y, sp
                        call    [sp]
                        pop.w   [$100]
                        mov     a, 1
                        div     b, a
                        call    first
                        call    ways, a
                        jmp     @on
                        nop
                @on:    brk
                @idle:  jmp     @idle
                .end
                ways:   .table  first, first
                """);
    }

    @Test
    void aJobsOwnMemoryItsWholeStackAndASystemProc() {
        assertNoHelpUntilBrk(components -> components.turn.open(), """
                .proc   leaf
                        ret
                .end
                .proc   roomy, system
                        push.w  0
                        pop     x
                        ret
                .end
                .job    worker, sprite, sprites = 4
                        inc.w   [me+30]
                        add     [spr3.y], [spr.x]
                .repeat 7
                        push.w  0
                .end
                        call    leaf
                        call    roomy
                        push.w  0
                .repeat 8
                        pop     x
                .end
                        call    leaf
                        call    roomy
                        brk
                        exit
                .end
                .main
                        spawn   worker
                @frame: dispatch
                        jmp     @frame
                .end
                """);
    }

    @Test
    void aJumpToItselfAndALiftedTrap() {
        Cartridge cartridge = new Rom().add(Operation.JMP, Rom.value(0x6000)).cartridge();
        MachineComponents components = new MachineComponents(cartridge, ImmutableBytes.EMPTY, JobSlots.POISON);
        FastInterpreter interpreter = new FastInterpreter(components.cpu, components.stack, components.code);

        components.code.trap(0x6000, true);
        assertThat(interpreter.run(100, null, null)).isZero();
        components.code.trap(0x6000, false);
        assertThat(interpreter.run(100, null, null)).isEqualTo(100);
    }

    private static void assertNoHelpUntilBrk(Predicate<MachineComponents> start, String source) {
        Cartridge cartridge = Programs.unproved(source);
        MachineComponents components = new MachineComponents(cartridge, ImmutableBytes.EMPTY, JobSlots.POISON);
        FrameSequencer sequencer = new FrameSequencer(components, cartridge.debugInfo());
        while (!start.test(components) && components.clock.frame == 0) {
            sequencer.run(FrameInput.NONE, components.clock.cycle + 1, MachineTiming.CYCLES_PER_FRAME);
        }

        IntStream.range(MemoryMap.ROM, MemoryMap.SIZE).forEach(components.code::decoded);
        new FastInterpreter(components.cpu, components.stack, components.code).run(1000, null, null);

        assertThat(Objects.requireNonNull(components.code.decoded(components.cpu.pc))
                        .instruction())
                .matches(instruction -> instruction.operation() == Operation.BRK);
    }
}
