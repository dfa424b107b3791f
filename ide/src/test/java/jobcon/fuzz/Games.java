package jobcon.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.assembler.dis.Disassembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** Games for a search to start from, and what is done with one that a reader has let in. */
final class Games {
    /** It has a little of everything that a cartridge and a state can hold. It faults if the coin switch is held. */
    static final Cartridge SMALL = Assembler.assemble("""
            .title "Small"
            .saveid "small"
            .struct point
                .var across: word
                .var down: byte
            .end
            .var path: point[3]
            .var ticks: byte
            .palette warm, $FF8000, $800000
            .tiles dot
                .repeat 8
                    .pixels "12121212"
                .end
            .end
            .data level
                .byte 1, 2, 3
            .end
            .macro count what
                inc [what]
            .end
            .proc tally, system
                count ticks
                ret
            .end
            .job spark, sprite, sprites = 2
                .var life: byte
                .var at: point
            @fly:
                mov [spr.tile], dot
                call tally
                inc [me.life]
                mov a, 1
                sub a, [COIN]
                div [me.life], a
                sleep 2
                jmp @fly
            .end
            .job keeper, resident
            @again:
                spawn spark
                yield
                kill 16
                yield
                jmp @again
            .end
            .interrupt vblank
                count ticks
                reti
            .end
            .main
                mov [VOICE_PITCH], 440
                mov [VOICE_VOLUME], 9
                mov [TIMER], 100
                mov.w [path], level
                spawn keeper
                spawn spark
                ei
            @frame:
                dispatch
                wait
                jmp @frame
            .end
            """).orThrow();

    private static final int RUNS = 4;
    private static final int ONE_IN = 32;

    private Games() {}

    /** The machine's own tests of jobs and interrupts. */
    static List<Cartridge> conformance() {
        return List.of("jobs", "interrupts").stream()
                .flatMap(folder -> Seeds.paths("samples/src/test/resources/conformance/" + folder, ".asm").stream())
                .flatMap((Path source) -> Assembler.assemble(source).cartridge().stream())
                .toList();
    }

    /** Chooses the inputs that also get a check which is too slow for them all. */
    static boolean isAmongTheFew(byte[] input) {
        return Arrays.hashCode(input) % ONE_IN == 0;
    }

    /** Runs a few frames, draws and mixes the last, and writes out any report. The state must load again. */
    static void play(Machine machine) {
        for (int run = 0; run < RUNS; run++) {
            if (machine.runFrame(FrameInput.NONE) == Outcome.FAULT) {
                break;
            }
        }
        new Renderer(machine).render();
        new Mixer(machine).mix();
        machine.fault().or(machine::watchdogReport).ifPresent(FaultReport::text);
        machine.restore(machine.snapshot());
    }

    /** The source must assemble to the same game. */
    static void disassemble(Cartridge cartridge) {
        Cartridge again =
                Assembler.assemble(Disassembler.disassemble(cartridge)).orThrow();
        assertThat(contents(again)).isEqualTo(contents(cartridge));
    }

    /** Whether the zeros at the ROM's end are spelled out makes no difference. */
    private static List<Object> contents(Cartridge cartridge) {
        var program = cartridge.program();
        return List.of(
                cartridge.title(),
                cartridge.saveId(),
                Arrays.toString(Arrays.copyOf(program.rom().toArray(), MemoryMap.ROM_SIZE)),
                List.of(program.main(), program.vblankHandler(), program.timerHandler()),
                program.order(),
                program.kinds(),
                cartridge.graphics().palettes(),
                cartridge.dataRom());
    }
}
