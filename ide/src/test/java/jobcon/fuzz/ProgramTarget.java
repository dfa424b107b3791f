package jobcon.fuzz;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jobcon.spec.cart.ByteReader;
import jobcon.spec.cart.ByteWriter;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;

/** Any bytes as the program of a valid cartridge. The first few choose its entry points and its kinds of job. */
public final class ProgramTarget {
    private static final int KINDS = 4;
    private static final int HEADER_BYTES = 7 + 5 * KINDS;
    private static final int VBLANK = 1;
    private static final int TIMER = 2;
    private static final int BY_KIND = 4;

    private ProgramTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Cartridge cartridge;
        try {
            cartridge = CartridgeFormat.decode(CartridgeFormat.encode(new Cartridge(
                    "", "", program(input), CartridgeGraphics.NONE, ImmutableBytes.of(input), DebugInfo.NONE)));
        } catch (FormatException refused) {
            throw new AssertionError("any program is valid", refused);
        }
        Games.play(new Machine(cartridge));
        if (Games.isAmongTheFew(input)) {
            Games.disassemble(cartridge);
        }
    }

    static List<byte[]> seeds() {
        return Games.conformance().stream()
                .map(cartridge -> inputOf(cartridge.program()))
                .toList();
    }

    private static byte[] inputOf(CartridgeProgram program) {
        ByteWriter out = new ByteWriter()
                .u8((program.vblankHandler() == CartridgeProgram.NO_HANDLER ? 0 : VBLANK)
                        | (program.timerHandler() == CartridgeProgram.NO_HANDLER ? 0 : TIMER)
                        | (program.order() == JobOrder.SLOT ? 0 : BY_KIND));
        List.of(program.main(), program.vblankHandler(), program.timerHandler())
                .forEach(entry -> out.u16(entry - MemoryMap.ROM));
        for (int i = 0; i < KINDS; i++) {
            JobKind kind = i < program.kinds().size() ? program.kinds().get(i) : new JobKind(i, MemoryMap.ROM, 1, 1);
            out.u8(kind.id())
                    .u16(kind.entry() - MemoryMap.ROM)
                    .u8(kind.sprites())
                    .u8(kind.group());
        }
        return out.raw(program.rom().toArray()).toArray();
    }

    private static CartridgeProgram program(byte[] input) throws FormatException {
        ByteReader in = new ByteReader(Arrays.copyOf(input, HEADER_BYTES + 1 + input.length), "the input");
        int length = Math.max(1, Math.min(input.length - HEADER_BYTES, MemoryMap.ROM_SIZE));
        int choices = in.u8();
        int main = MemoryMap.ROM + in.u16() % length;
        int vblank = MemoryMap.ROM + in.u16() % length;
        int timer = MemoryMap.ROM + in.u16() % length;
        Map<Integer, JobKind> kinds = new TreeMap<>();
        for (int i = 0; i < KINDS; i++) {
            JobKind kind = new JobKind(
                    in.u8(), MemoryMap.ROM + in.u16() % length, in.u8() % (JobSlots.MAX_SPRITES_PER_JOB + 1), in.u8());
            kinds.putIfAbsent(kind.id(), kind);
        }
        return new CartridgeProgram(
                ImmutableBytes.of(in.raw(length)),
                main,
                (choices & VBLANK) == 0 ? CartridgeProgram.NO_HANDLER : vblank,
                (choices & TIMER) == 0 ? CartridgeProgram.NO_HANDLER : timer,
                (choices & BY_KIND) == 0 ? JobOrder.SLOT : JobOrder.KIND,
                List.copyOf(kinds.values()));
    }
}
