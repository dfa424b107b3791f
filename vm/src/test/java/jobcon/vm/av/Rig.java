package jobcon.vm.av;

import java.util.List;
import java.util.Random;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.machine.MachineRevision;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;

/** A machine whose RAM and whose video and sound registers a test can set, with its own copy for the test to read. */
final class Rig {
    static final int IO = 0x5F00;

    private static final int FIRST_REGISTER = 0x5F30;
    private static final int STAGING = 0x5E00;
    private static final Cartridge LOADER = Assembler.assemble("""
            .main
            @frame: copy    $5F30, $5E30, $90
                    wait
                    jmp     @frame
            .end
            """).orThrow();

    final Machine machine;
    private final int[] memory = new int[0x10000];

    Rig(CartridgeGraphics graphics) {
        this(graphics, MachineRevision.ONE);
    }

    Rig(CartridgeGraphics graphics, MachineRevision revision) {
        machine = new Machine(new Cartridge(
                "",
                "",
                LOADER.program(),
                graphics,
                LOADER.dataRom(),
                revision,
                List.of(),
                List.of(),
                LOADER.debugInfo()));
        for (int address = 0; address < memory.length; address++) {
            memory[address] = address >> 8 == IO >> 8 ? 0 : machine.peek(address);
        }
    }

    void setByte(int address, int value) {
        memory[address] = value & 0xFF;
        if (address >= FIRST_REGISTER) {
            setByte(address - IO + STAGING, value);
        } else {
            machine.poke(address, value & 0xFF);
        }
    }

    void setWord(int address, int value) {
        setByte(address, value);
        setByte(address + 1, value >> 8);
    }

    void scramble(int from, int to, Random random) {
        for (int address = from; address < to; address++) {
            setByte(address, random.nextInt());
        }
    }

    void runFrame() {
        machine.runFrame(FrameInput.NONE);
    }

    int revision() {
        return machine.cartridge().revision().number();
    }

    int byteAt(int address) {
        return memory[address & 0xFFFF];
    }

    int wordAt(int address) {
        return byteAt(address) + 256 * byteAt(address + 1);
    }

    /** A byte of a scroll table or a wave, for which the I/O page reads as 0. */
    int tableByte(int address) {
        return (address & 0xFF00) == IO ? 0 : byteAt(address);
    }
}
