package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import jobcon.assembler.dis.Outline.Part;
import jobcon.assembler.facts.Proof;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;

/** Writes the program ROM: its blocks, and the data between them. */
final class RomLines {
    private static final int WORDS_PER_LINE = 8;

    private final Text text;
    private final DebugInfo debug;
    private final NameTable names;
    private final InstructionFormatter formatter;
    private final Survey survey;
    private final List<Part> parts;
    private final Labels labels;
    private final boolean waiveProofs;

    RomLines(Text text, Program program, DebugInfo debug, NameTable names, boolean waiveProofs) {
        this.waiveProofs = waiveProofs;
        this.text = text;
        this.debug = debug;
        this.names = names;
        names.nameKinds(program);
        formatter = new InstructionFormatter(names);
        List<Opening> entryPoints = Opening.entryPoints(program);
        survey = new Survey(program, entryPoints.stream().map(Opening::address).toList(), debug);
        Encodings.check(survey);
        References references = new References(survey, debug);
        parts = Outline.of(survey, references, entryPoints, debug);
        labels = new Labels(survey, references, parts, names);
    }

    void write() {
        int address = MemoryMap.ROM;
        for (Part part : parts) {
            text.gap();
            contents(address, part.opening().address(), List.of());
            block(part);
            address = part.end();
        }
        text.gap();
        contents(address, survey.end(), List.of());
    }

    private void block(Part part) {
        int start = part.opening().address();
        boolean system = Outline.isSystem(part, survey);
        List<Variable> fields = part.opening() instanceof Opening.Job job
                ? WorkArea.fields(job.kind(), debug, survey.code(start, part.end()))
                : List.of();
        text.gap();
        text.line(heading(part.opening()) + (system ? ", system" : ""), Hex.literal(start, 4));
        declarations(fields);
        contents(system ? start + 1 : start, part.end(), fields);
        text.line(".end");
    }

    /** Writes the declarations between a block's heading and its code. */
    private void declarations(List<Variable> fields) {
        if (waiveProofs) {
            text.line(Text.columns(".allow", String.join(", ", Proof.codes())));
        }
        for (Variable field : fields) {
            text.line(Text.columns(".var", field.name() + ": " + WorkArea.spell(field)));
        }
    }

    private String heading(Opening opening) {
        if (opening instanceof Opening.Fixed fixed) {
            return fixed.directive();
        }
        if (opening instanceof Opening.Job job) {
            JobKind kind = job.kind();
            String options = (kind.resident() ? ", resident" : ", sprite") + ", id = " + kind.id()
                    + (kind.sprites() > 1 ? ", sprites = " + kind.sprites() : "")
                    + (kind.group() != (kind.resident() ? 0 : 1) ? ", group = " + Hex.literal(kind.group(), 2) : "");
            return Text.columns(".job", names.kinds().get(kind.id()) + options);
        }
        return Text.columns(".proc", Objects.requireNonNull(labels.at(opening.address())));
    }

    private void contents(int from, int to, List<Variable> fields) {
        for (int address = from; address < to; ) {
            String label = labels.at(address);
            if (label != null && !labels.isProc(address)) {
                text.label(label);
            }
            Piece piece = survey.at(address) instanceof Piece.Words words ? joined(words, to) : survey.at(address);
            int end = piece != null ? piece.end() : labels.next(address, survey.nextPiece(address, to));
            if (piece instanceof Piece.Code code) {
                code(code, fields);
            } else if (piece instanceof Piece.Words words) {
                words(words);
            } else {
                DataLines.write(text, survey.bytes(address, end));
            }
            address = end;
        }
    }

    /**
     * Merges a run of words with the runs that follow, since a {@code .repeat} may have produced them one at a time.
     */
    private Piece.Words joined(Piece.Words first, int to) {
        List<Integer> values = new ArrayList<>(first.values());
        int end = first.end();
        while (!first.table() && end < to && labels.at(end) == null && survey.at(end) instanceof Piece.Words next) {
            values.addAll(next.values());
            end = next.end();
        }
        return new Piece.Words(first.address(), values, first.table());
    }

    private void code(Piece.Code code, List<Variable> fields) {
        String source = formatter.format(code.decoded().instruction(), fields, labels.usedBy(code));
        if (code.asBytes()) {
            byte[] bytes = survey.bytes(code.address(), code.end());
            text.statement(DataLines.list(bytes, 0, bytes.length), source);
        } else {
            text.statement(source);
        }
    }

    private void words(Piece.Words words) {
        Map<Integer, String> used = labels.usedBy(words);
        List<Integer> values = words.values();
        for (int i = 0; i < values.size(); i += WORDS_PER_LINE) {
            String line = values.subList(i, Math.min(values.size(), i + WORDS_PER_LINE)).stream()
                    .map(value -> used.getOrDefault(value, Hex.literal(value, 4)))
                    .collect(Collectors.joining(", "));
            text.statement(Text.columns(words.table() ? ".table" : ".word", line));
        }
    }
}
