package jobcon.dap;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jobcon.assembler.dis.DisassemblyListing;
import jobcon.ide.service.debug.IndexedDisassembly;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembleResponse;
import org.eclipse.lsp4j.debug.DisassembledInstruction;
import org.eclipse.lsp4j.debug.DisassembledInstructionPresentationHint;
import org.jspecify.annotations.Nullable;

/**
 * Lists instructions. The protocol wants exactly the count asked for, so each address outside the program is a filler
 * row of one byte.
 */
final class DisassemblyRequests {
    private final AdapterContext context;
    private @Nullable IndexedDisassembly listing;

    /** The listing's lines that have bytes, in address order. */
    private List<DisassemblyListing.Line> rows = List.of();

    private final Map<Integer, String> symbols = new HashMap<>();

    DisassemblyRequests(AdapterContext context) {
        this.context = context;
    }

    DisassembleResponse disassemble(DisassembleArguments arguments) {
        DebugSnapshot view = context.view();
        long address = MemoryRequests.address(arguments.getMemoryReference(), arguments.getOffset());
        int count = arguments.getInstructionCount();
        if (count < 0 || count > MemoryMap.SIZE) {
            throw new RequestFailure("\"instructionCount\" must be from 0 to " + MemoryMap.SIZE + ".");
        }
        IndexedDisassembly code = listingOf(view);
        long first = rowOf(address) + Objects.requireNonNullElse(arguments.getInstructionOffset(), 0);
        DisassembleResponse response = new DisassembleResponse();
        response.setInstructions(LongStream.range(first, first + count)
                .mapToObj(
                        row -> row >= 0 && row < rows.size() ? describe(rows.get((int) row), code, view) : filler(row))
                .toArray(DisassembledInstruction[]::new));
        return response;
    }

    /** Lists the program again after a live edit, or when a computed jump has led into what seemed to be data. */
    @SuppressWarnings("ReferenceEquality")
    private IndexedDisassembly listingOf(DebugSnapshot view) {
        IndexedDisassembly code = listing;
        if (code == null || code.cartridge() != view.cartridge()) {
            code = list(view, Set.of());
        }
        if (code.treatsAsData(view.registers().pc())) {
            Set<Integer> reached = new HashSet<>(code.reached());
            reached.add(view.registers().pc());
            code = list(view, reached);
        }
        return code;
    }

    private IndexedDisassembly list(DebugSnapshot view, Set<Integer> reached) {
        IndexedDisassembly code = new IndexedDisassembly(view.cartridge(), reached);
        listing = code;
        rows = code.lines().stream().filter(line -> line.length() > 0).toList();
        symbols.clear();
        code.lines().stream()
                .filter(line -> line.length() == 0 && !line.text().startsWith("@"))
                .forEach(line -> symbols.putIfAbsent(line.address(), line.text().replaceAll("^\\.\\w+ |:$", "")));
        return code;
    }

    /** The row that holds an address. Filler rows are numbered on from either end. */
    private long rowOf(long address) {
        if (address < MemoryMap.ROM) {
            return address - MemoryMap.ROM;
        } else if (address >= end()) {
            return rows.size() + address - end();
        }
        return rows.stream().takeWhile(line -> line.address() <= address).count() - 1;
    }

    private int end() {
        return rows.isEmpty()
                ? MemoryMap.ROM
                : rows.get(rows.size() - 1).address()
                        + rows.get(rows.size() - 1).length();
    }

    private DisassembledInstruction describe(
            DisassemblyListing.Line line, IndexedDisassembly code, DebugSnapshot view) {
        DisassembledInstruction instruction = new DisassembledInstruction();
        instruction.setAddress(MemoryRequests.reference(line.address()));
        instruction.setInstruction(line.text().strip());
        instruction.setInstructionBytes(IntStream.range(line.address(), line.address() + line.length())
                .mapToObj(at -> Hex.digits(view.byteAt(at), 2))
                .collect(Collectors.joining(" ")));
        Optional.ofNullable(symbols.get(line.address()))
                .or(() -> view.cartridge().debugInfo().blockAt(line.address()).map(CodeBlockInfo::name))
                .ifPresent(instruction::setSymbol);
        code.sourceOf(line).flatMap(context::sourceOf).ifPresent(position -> {
            instruction.setLocation(position.source());
            instruction.setLine(position.line());
        });
        return instruction;
    }

    private DisassembledInstruction filler(long row) {
        DisassembledInstruction instruction = new DisassembledInstruction();
        instruction.setAddress(MemoryRequests.reference(row < 0 ? MemoryMap.ROM + row : end() + row - rows.size()));
        instruction.setInstruction("??");
        instruction.setPresentationHint(DisassembledInstructionPresentationHint.INVALID);
        return instruction;
    }
}
