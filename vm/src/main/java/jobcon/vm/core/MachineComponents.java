package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.ResetCause;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/** The machine's components, wired together. They hold all of the machine's state. */
final class MachineComponents {
    final ProbeHolder probeHolder = new ProbeHolder();
    final CartridgeProgram program;
    final Cpu cpu;
    final MemoryView memory;
    final MachineClock clock;
    final JobTurn turn;
    final CpuStack stack;
    final JobTable table = new JobTable();
    final JobDispatcher dispatcher;
    final InterruptController interrupts;
    final IoPage io;
    final MemoryBus bus;
    final VoicePhases voices;
    final PredecodedProgram code;
    final FastPath fastPath;

    /** Null unless the program runs a test. */
    final @Nullable TestHandover handover;

    private final byte[] palettes;

    MachineComponents(Cartridge cartridge, ImmutableBytes savedData, int poison) {
        program = cartridge.program();
        cpu = new Cpu(poison);
        memory = new MemoryView(cpu.cells);
        clock = new MachineClock(cpu.cells);
        turn = new JobTurn(cpu.cells);
        stack = new CpuStack(cpu, turn, probeHolder);
        dispatcher = new JobDispatcher(cpu, turn, stack, table, program.order(), probeHolder);
        interrupts = new InterruptController(cpu, clock, turn, stack, dispatcher, program);
        io = new IoPage(cpu.cells, clock, table, dispatcher, cartridge);
        bus = new MemoryBus(cpu.cells, io, cartridge.dataRom(), probeHolder);
        voices = new VoicePhases(memory);
        palettes = palettes(cartridge.graphics());
        ImmutableBytes.of(Arrays.copyOf(savedData.toArray(), MemoryMap.SAVED_SIZE))
                .copyTo(cpu.cells, MemoryMap.SAVED);
        program.rom().copyTo(cpu.cells, MemoryMap.ROM);
        code = new PredecodedProgram(
                cpu.cells, bus, program.rom().length(), cartridge.debugInfo().statements());
        handover = program.test().isPresent() ? new TestHandover(program.test().get(), cpu, clock, dispatcher) : null;
        fastPath = new FastPath(cartridge, this);
        reset(ResetCause.POWER);
    }

    void reset(ResetCause cause) {
        int savedEnd = MemoryMap.SAVED + MemoryMap.SAVED_SIZE;
        CellLayout.clear(cpu.cells, 0, MemoryMap.SAVED);
        CellLayout.clear(cpu.cells, savedEnd, MemoryMap.IO - savedEnd);
        System.arraycopy(palettes, 0, cpu.cells, MemoryMap.PALETTES, palettes.length);
        io.reset(cause);
        clock.reset();
        table.reset();
        dispatcher.reset();
        voices.reset();
        cpu.reset(program.main());
        if (handover != null) {
            handover.reset();
        }
        probeHolder.probe.wasReset();
    }

    void transfer(StateStream stream) {
        cpu.transfer(stream);
        clock.transfer(stream);
        dispatcher.transfer(stream);
        io.transfer(stream);
        voices.transfer(stream);
        if (handover != null) {
            handover.transfer(stream);
        }
    }

    private static byte[] palettes(CartridgeGraphics graphics) {
        byte[] bytes = new byte[VideoSpec.PALETTES * MemoryMap.PALETTE_SIZE];
        for (int i = 0; i < VideoSpec.COLOURS_PER_PALETTE; i++) {
            for (int number = 0; number < VideoSpec.PALETTES; number++) {
                CellLayout.setWord(bytes, number * MemoryMap.PALETTE_SIZE + 2 * i, DefaultPalettes.colour(number, i));
            }
            for (CartridgeGraphics.Palette own : graphics.palettes()) {
                CellLayout.setWord(
                        bytes,
                        own.number() * MemoryMap.PALETTE_SIZE + 2 * i,
                        own.colours().get(i));
            }
        }
        return bytes;
    }
}
