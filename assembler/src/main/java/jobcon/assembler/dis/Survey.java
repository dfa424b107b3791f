package jobcon.assembler.dis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.isa.Decoded;
import jobcon.spec.isa.Decoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Separates code from data in the ROM, using the debug information and recursive descent from the entry points. */
final class Survey {
    private final byte[] rom;
    private final NavigableMap<Integer, Piece> pieces = new TreeMap<>();
    private final BitSet claimed = new BitSet();
    private final BitSet entries = new BitSet();
    private final Deque<Integer> pending = new ArrayDeque<>();

    Survey(Program program, Collection<Integer> entryPoints, DebugInfo debug) {
        entryPoints.forEach(entries::set);
        // If an entry point lies past the stored ROM, the zeros before it must be written out.
        int length = Math.max(program.rom().length(), entries.length() - 1 - MemoryMap.ROM);
        rom = Arrays.copyOf(program.rom().toArray(), length);
        for (Span span : debug.spans()) {
            if (span.code()) {
                claimCode(span.address());
            }
        }
        pending.addAll(entryPoints);
        while (!pending.isEmpty()) {
            claimCode(pending.pop());
        }
        for (Span span : debug.spans()) {
            String statement = span.origins().get(0).text().toLowerCase(Locale.ROOT);
            if (!span.code() && (statement.contains(".word ") || statement.contains(".table "))) {
                claimWords(span.address(), span.length() / 2, false);
            }
        }
    }

    /** The address after the last byte. */
    int end() {
        return MemoryMap.ROM + rom.length;
    }

    byte[] bytes(int from, int to) {
        return Arrays.copyOfRange(rom, from - MemoryMap.ROM, to - MemoryMap.ROM);
    }

    /** In address order. */
    List<Piece> pieces() {
        return List.copyOf(pieces.values());
    }

    List<Piece.Code> code() {
        return code(MemoryMap.ROM, end());
    }

    List<Piece.Code> code(int from, int to) {
        return pieces.subMap(from, to).values().stream()
                .filter(Piece.Code.class::isInstance)
                .map(Piece.Code.class::cast)
                .toList();
    }

    @Nullable
    Piece at(int address) {
        return pieces.get(address);
    }

    /** The address of the first piece above {@code address}, or {@code limit} if that is lower. */
    int nextPiece(int address, int limit) {
        Integer next = pieces.higherKey(address);
        return next == null ? limit : Math.min(next, limit);
    }

    boolean canLabel(int address) {
        return address >= MemoryMap.ROM && address < end() && (!claimed.get(address) || pieces.containsKey(address));
    }

    /** Whether the instruction before an address falls through to it. */
    boolean runsInto(int address) {
        Integer before = pieces.lowerKey(address);
        return before != null
                && pieces.get(before) instanceof Piece.Code code
                && code.end() == address
                && Flow.goesOn(code.decoded().instruction());
    }

    void writeAsBytes(Piece.Code code) {
        pieces.put(code.address(), new Piece.Code(code.decoded(), true));
    }

    private void claimCode(int address) {
        Optional<Decoded> found = isFree(address, 1) ? Decoder.decode(this::byteAt, address) : Optional.empty();
        if (found.isEmpty() || !isFree(address, found.get().length())) {
            return;
        }
        Decoded decoded = found.get();
        claim(new Piece.Code(decoded, false));
        Flow.target(decoded.instruction()).ifPresent(pending::add);
        Operand.Table table = Flow.table(decoded.instruction());
        if (table != null) {
            pending.addAll(claimWords(table.address(), table.entries(), true));
        }
        if (Flow.goesOn(decoded.instruction())) {
            pending.push(decoded.end());
        }
    }

    private List<Integer> claimWords(int address, int count, boolean table) {
        List<Integer> values = new ArrayList<>();
        if (count > 0 && isFree(address, 2 * count)) {
            for (int i = 0; i < count; i++) {
                values.add(byteAt(address + 2 * i) | byteAt(address + 2 * i + 1) << 8);
            }
            claim(new Piece.Words(address, values, table));
        }
        return values;
    }

    private boolean isFree(int address, int length) {
        return address >= MemoryMap.ROM
                && length <= end() - address
                && claimed.get(address, address + length).isEmpty()
                && entries.get(address + 1, address + length).isEmpty();
    }

    private void claim(Piece piece) {
        pieces.put(piece.address(), piece);
        claimed.set(piece.address(), piece.end());
    }

    private int byteAt(int address) {
        return address < end() ? rom[address - MemoryMap.ROM] & 0xFF : 0;
    }
}
