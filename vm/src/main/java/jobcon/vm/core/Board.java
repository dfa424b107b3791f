package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.Program;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.ResetCause;
import jobcon.spec.machine.Video;

/** The machine's components, wired together. They hold all of the machine's state. */
final class Board {
    final Tap tap = new Tap();
    final Program program;
    final Cpu cpu;
    final MemoryView memory;
    final Clock clock;
    final Turn turn;
    final CpuStack stack;
    final JobTable table = new JobTable();
    final Dispatcher dispatcher;
    final Interrupts interrupts;
    final IoPage io;
    final Bus bus;
    final Voices voices;
    final CodeTable code;

    private final byte[] palettes;

    Board(Cartridge cartridge, Bytes savedData, int poison) {
        program = cartridge.program();
        cpu = new Cpu(poison);
        memory = new MemoryView(cpu.cells);
        clock = new Clock(cpu.cells);
        turn = new Turn(cpu.cells);
        stack = new CpuStack(cpu, turn, tap);
        dispatcher = new Dispatcher(cpu, turn, stack, table, program.order(), tap);
        interrupts = new Interrupts(cpu, clock, turn, stack, dispatcher, program);
        io = new IoPage(cpu.cells, clock, table, dispatcher, cartridge.revision());
        bus = new Bus(cpu.cells, io, cartridge.dataRom(), tap);
        voices = new Voices(memory);
        palettes = palettes(cartridge.graphics());
        Bytes.of(Arrays.copyOf(savedData.toArray(), MemoryMap.SAVED_SIZE)).copyTo(cpu.cells, MemoryMap.SAVED);
        program.rom().copyTo(cpu.cells, MemoryMap.ROM);
        code = new CodeTable(cpu.cells, bus, program.rom().length());
        reset(ResetCause.POWER);
    }

    void reset(ResetCause cause) {
        int savedEnd = MemoryMap.SAVED + MemoryMap.SAVED_SIZE;
        Cells.clear(cpu.cells, 0, MemoryMap.SAVED);
        Cells.clear(cpu.cells, savedEnd, MemoryMap.IO - savedEnd);
        System.arraycopy(palettes, 0, cpu.cells, MemoryMap.PALETTES, palettes.length);
        io.reset(cause);
        clock.reset();
        table.reset();
        dispatcher.reset();
        voices.reset();
        cpu.reset(program.main());
        tap.probe.wasReset();
    }

    void transfer(StateStream stream) {
        cpu.transfer(stream);
        clock.transfer(stream);
        dispatcher.transfer(stream);
        io.transfer(stream);
        voices.transfer(stream);
    }

    private static byte[] palettes(Graphics graphics) {
        byte[] bytes = new byte[Video.PALETTES * MemoryMap.PALETTE_SIZE];
        for (int i = 0; i < Video.COLOURS_PER_PALETTE; i++) {
            for (int number = 0; number < Video.PALETTES; number++) {
                Cells.setWord(bytes, number * MemoryMap.PALETTE_SIZE + 2 * i, DefaultPalettes.colour(number, i));
            }
            for (Graphics.Palette own : graphics.palettes()) {
                Cells.setWord(
                        bytes,
                        own.number() * MemoryMap.PALETTE_SIZE + 2 * i,
                        own.colours().get(i));
            }
        }
        return bytes;
    }
}
