package jobcon.spec.debuginfo;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A cartridge's debug information, which maps addresses back to the source.
 * @param spans the statements that put bytes in the program ROM, in address order
 * @param blocks in address order
 * @param labels global labels in the program ROM, in address order
 * @param variables the variables in RAM and saved memory, in address order
 * @param kinds in the order of their ids
 * @param statements each {@code log} and {@code check}, in address order
 * @param bounds empty if the assembler recorded none
 * @param constants the names of numbers, for expressions
 * @param hints the operands of {@code .progress} and {@code .position}, in source order */
public record DebugInfo(
        List<StatementSpan> spans,
        List<CodeBlockInfo> blocks,
        List<LabelInfo> labels,
        List<VariableInfo> variables,
        List<JobKindInfo> kinds,
        List<DebugStatement> statements,
        Optional<BoundsInfo> bounds,
        List<ConstantInfo> constants,
        List<PlaytestHint> hints) {
    public static final DebugInfo NONE = new DebugInfo(List.of(), List.of(), List.of(), List.of(), List.of());

    public DebugInfo {
        spans = List.copyOf(spans);
        blocks = List.copyOf(blocks);
        labels = List.copyOf(labels);
        variables = List.copyOf(variables);
        kinds = List.copyOf(kinds);
        statements = List.copyOf(statements);
        constants = List.copyOf(constants);
        hints = List.copyOf(hints);
    }

    public DebugInfo(
            List<StatementSpan> spans,
            List<CodeBlockInfo> blocks,
            List<LabelInfo> labels,
            List<VariableInfo> variables,
            List<JobKindInfo> kinds) {
        this(spans, blocks, labels, variables, kinds, List.of(), Optional.empty(), List.of(), List.of());
    }

    public DebugInfo withStatements(List<DebugStatement> given) {
        return new DebugInfo(spans, blocks, labels, variables, kinds, given, bounds, constants, hints);
    }

    public DebugInfo withBounds(BoundsInfo info) {
        return new DebugInfo(spans, blocks, labels, variables, kinds, statements, Optional.of(info), constants, hints);
    }

    public DebugInfo withConstants(List<ConstantInfo> given) {
        return new DebugInfo(spans, blocks, labels, variables, kinds, statements, bounds, given, hints);
    }

    public DebugInfo withHints(List<PlaytestHint> given) {
        return new DebugInfo(spans, blocks, labels, variables, kinds, statements, bounds, constants, given);
    }

    /** Without the bounds, constants and hints, which only the tools read. */
    public DebugInfo forPlayOnly() {
        return new DebugInfo(
                spans, blocks, labels, variables, kinds, statements, Optional.empty(), List.of(), List.of());
    }

    /** The statement whose bytes include an address. */
    public Optional<StatementSpan> spanAt(int address) {
        return holding(address, spans, StatementSpan::address, span -> span.address() + span.length());
    }

    /** The {@code log} or {@code check} that the {@code nop} at an address stands for. */
    public Optional<DebugStatement> statementAt(int address) {
        return holding(address, statements, DebugStatement::address, statement -> statement.address() + 1);
    }

    public Optional<CodeBlockInfo> blockAt(int address) {
        return holding(address, blocks, CodeBlockInfo::start, CodeBlockInfo::end);
    }

    public Optional<JobKindInfo> kind(int id) {
        return kinds.stream().filter(kind -> kind.id() == id).findFirst();
    }

    /** A kind's name or, if the game has no source, a label such as {@code kind 7}. */
    public String kindName(int id) {
        return kind(id).map(JobKindInfo::name).orElse("kind " + id);
    }

    /** The statements that are instructions, in address order. */
    public List<StatementSpan> instructions() {
        return spans.stream().filter(StatementSpan::code).toList();
    }

    public Optional<VariableInfo> variable(String name) {
        return variables.stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst();
    }

    private static <T> Optional<T> holding(int address, List<T> sorted, ToIntFunction<T> start, ToIntFunction<T> end) {
        int low = 0;
        int high = sorted.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            T item = sorted.get(middle);
            if (address < start.applyAsInt(item)) {
                high = middle - 1;
            } else if (address >= end.applyAsInt(item)) {
                low = middle + 1;
            } else {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }
}
