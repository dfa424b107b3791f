package jobcon.spec.debuginfo;

import java.util.List;
import java.util.Optional;

/**
 * What a cartridge remembers of its source.
 *
 * @param spans the statements that put bytes in the program ROM, in address order
 * @param blocks in address order
 * @param labels global labels in the program ROM, in address order
 * @param variables those in RAM and saved memory, in address order
 * @param kinds in the order of their ids
 */
public record DebugInfo(
        List<Span> spans, List<Block> blocks, List<Label> labels, List<Variable> variables, List<KindInfo> kinds) {
    public static final DebugInfo NONE = new DebugInfo(List.of(), List.of(), List.of(), List.of(), List.of());

    public DebugInfo {
        spans = List.copyOf(spans);
        blocks = List.copyOf(blocks);
        labels = List.copyOf(labels);
        variables = List.copyOf(variables);
        kinds = List.copyOf(kinds);
    }

    /** The statement whose bytes include an address. */
    public Optional<Span> spanAt(int address) {
        int low = 0;
        int high = spans.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Span span = spans.get(middle);
            if (address < span.address()) {
                high = middle - 1;
            } else if (address >= span.address() + span.length()) {
                low = middle + 1;
            } else {
                return Optional.of(span);
            }
        }
        return Optional.empty();
    }

    public Optional<Block> blockAt(int address) {
        return blocks.stream()
                .filter(block -> address >= block.start() && address < block.end())
                .findFirst();
    }

    public Optional<KindInfo> kind(int id) {
        return kinds.stream().filter(kind -> kind.id() == id).findFirst();
    }

    public Optional<Variable> variable(String name) {
        return variables.stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst();
    }
}
