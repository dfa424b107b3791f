package jobcon.ide.debugger.who;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Collectors;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.Numbers;
import jobcon.spec.cart.Bytes;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.JobView;
import jobcon.vm.history.writes.Author;
import jobcon.vm.history.writes.Deed;

/** Formats search results as text. */
record Phrases(Topic topic, DebugInfo debugInfo) {
    private static final int BYTES_SHOWN = 3;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    String who(Author author) {
        if (author instanceof Author.Instruction instruction) {
            return instruction
                    .job()
                    .map(job -> kind(job.kind()) + " in slot " + job.slot())
                    .orElseGet(() -> outsideJobs(instruction));
        }
        return author instanceof Author.Reset ? "a reset" : author instanceof Author.Edit ? "you" : "the CPU";
    }

    String what(Deed deed) {
        if (deed instanceof Deed.Wrote wrote) {
            return change(((Topic.Memory) topic).field(), wrote);
        } else if (deed instanceof Deed.Spawned spawned) {
            return "spawned " + kind(spawned.kind());
        } else if (deed instanceof Deed.Became became) {
            return kind(became.oldKind()) + " became " + kind(became.kind());
        } else if (deed instanceof Deed.Killed killed) {
            return "killed " + kind(killed.kind());
        }
        return "exited";
    }

    static String where(Author author) {
        return author instanceof Author.Instruction instruction
                ? instruction
                        .ownLine()
                        .map(line -> place(line).substring(line.file().lastIndexOf('/') + 1))
                        .orElse(Hex.address(instruction.chain().get(0).address()))
                : "";
    }

    static String how(Author author) {
        if (author instanceof Author.Instruction instruction) {
            return instruction
                    .ownLine()
                    .map(SourceLine::text)
                    .orElse(instruction.chain().get(0).statement());
        } else if (author instanceof Author.Reset reset) {
            return reset.cause().help();
        }
        return author instanceof Author.Edit ? "an edit in the debugger" : "entering an interrupt";
    }

    /** The tooltip: the instruction, and every macro call and call that led to it. */
    static String trail(Author.Instruction instruction) {
        String lines = instruction.chain().stream()
                .flatMap(place -> place.origins().stream())
                .map(Phrases::place)
                .collect(Collectors.joining(", from "));
        return "The instruction is " + instruction.chain().get(0).statement()
                + (lines.isEmpty() ? "" : ", at " + lines);
    }

    private static String place(SourceLine line) {
        return line.file() + ":" + line.line();
    }

    private String kind(int id) {
        return JobView.kindName(debugInfo, id);
    }

    private String outsideJobs(Author.Instruction instruction) {
        FaultReport.Place outermost =
                instruction.chain().get(instruction.chain().size() - 1);
        Optional<Block.Kind> block = debugInfo.blockAt(outermost.address()).map(Block::kind);
        if (block.equals(Optional.of(Block.Kind.INTERRUPT))) {
            return "a handler";
        }
        return block.equals(Optional.of(Block.Kind.MAIN)) ? "main" : "no job";
    }

    /** Formats a written byte or word as numbers, with its field name if it has one; anything longer, as bytes. */
    private static String change(Entry.Field whole, Deed.Wrote wrote) {
        Entry.Field part = whole.innermost(wrote.address());
        String name = part.fullName().substring(whole.fullName().length());
        if (part.type() instanceof Type.Scalar scalar
                && part.address() == wrote.address()
                && scalar.bytes() == wrote.after().length()) {
            return (name.isEmpty() ? "" : name + ":  ") + number(wrote.before(), scalar.size()) + " → "
                    + number(wrote.after(), scalar.size());
        }
        int first = Math.max(
                0, Arrays.mismatch(wrote.before().toArray(), wrote.after().toArray()));
        first = wrote.after().length() <= BYTES_SHOWN ? 0 : first;
        return Hex.address(wrote.address() + first) + ":  " + bytes(wrote.before(), first) + " → "
                + bytes(wrote.after(), first);
    }

    private static String number(Bytes bytes, Size size) {
        int value = bytes.get(0) | (size == Size.WORD ? bytes.get(1) << Byte.SIZE : 0);
        int signed = Numbers.signed(value, size);
        return value + (signed < 0 ? " (" + signed + ")" : "");
    }

    private static String bytes(Bytes bytes, int first) {
        int last = Math.min(bytes.length(), first + BYTES_SHOWN);
        return HEX.formatHex(bytes.toArray(), first, last) + (last < bytes.length() ? "…" : "");
    }
}
