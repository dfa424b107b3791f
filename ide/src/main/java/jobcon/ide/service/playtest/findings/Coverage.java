package jobcon.ide.service.playtest.findings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jobcon.ide.service.test.LineCoverage;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.support.TerminalText;
import jobcon.vm.core.SourcePaths;

/**
 * Which of a game's instructions have run. The procs and jobs of the standard library do not count. The code of its
 * macros does, as part of the line that uses them.
 */
public final class Coverage {
    private final DebugInfo debugInfo;
    private final BitSet executed;
    private final List<StatementSpan> instructions;

    /** Lines of one block of which no instruction ran, with no line between them that did run. */
    public record Gap(String file, String block, int firstLine, int lastLine) {
        String range() {
            return firstLine == lastLine ? Integer.toString(firstLine) : firstLine + "-" + lastLine;
        }
    }

    private record LineState(String block, boolean ran) {}

    private Coverage(DebugInfo debugInfo, BitSet executed) {
        this.debugInfo = debugInfo;
        this.executed = executed;
        instructions = debugInfo.instructions().stream()
                .filter(span -> !span.isLibrary())
                .toList();
    }

    /** @param executed the addresses of the instructions that ran, which are copied */
    public static Coverage of(DebugInfo debugInfo, BitSet executed) {
        return new Coverage(debugInfo, (BitSet) executed.clone());
    }

    public int covered() {
        return (int) instructions.stream().filter(this::ran).count();
    }

    public int total() {
        return instructions.size();
    }

    public LineCoverage lines(Path main) {
        return LineCoverage.of(main, debugInfo, executed);
    }

    /** In the order of files and lines. A macro's code belongs to the line of the block that uses it. */
    public List<Gap> unreached() {
        SortedMap<String, SortedMap<Integer, LineState>> files = new TreeMap<>();
        for (StatementSpan span : instructions) {
            SourceLine line = span.origins().get(span.origins().size() - 1);
            String block =
                    debugInfo.blockAt(span.address()).map(CodeBlockInfo::name).orElse("");
            files.computeIfAbsent(line.file(), file -> new TreeMap<>())
                    .merge(line.line(), new LineState(block, ran(span)), (old, next) -> next.ran() ? next : old);
        }
        List<Gap> gaps = new ArrayList<>();
        files.forEach((file, lines) -> addGaps(file, lines, gaps));
        return gaps;
    }

    /** A line for each block that has gaps, such as {@code main.asm:12 in bat: 12-15, 20}. Empty if every line ran. */
    public String unreachedText(SourcePaths paths) {
        Map<List<String>, List<Gap>> blocks = unreached().stream()
                .collect(Collectors.groupingBy(
                        gap -> List.of(gap.file(), gap.block()), LinkedHashMap::new, Collectors.toList()));
        StringBuilder text = new StringBuilder();
        for (List<Gap> gaps : blocks.values()) {
            Gap first = gaps.get(0);
            text.append("  " + paths.pathOf(first.file()) + ":" + first.firstLine() + " in " + first.block() + ": ");
            text.append(gaps.stream().map(Gap::range).collect(Collectors.joining(", ", "", "\n")));
        }
        return TerminalText.printable(text.toString());
    }

    private static void addGaps(String file, SortedMap<Integer, LineState> lines, List<Gap> gaps) {
        Gap open = null;
        for (Map.Entry<Integer, LineState> line : lines.entrySet()) {
            LineState state = line.getValue();
            if (open != null && (state.ran() || !state.block().equals(open.block()))) {
                gaps.add(open);
                open = null;
            }
            if (!state.ran()) {
                open = new Gap(file, state.block(), open == null ? line.getKey() : open.firstLine(), line.getKey());
            }
        }
        if (open != null) {
            gaps.add(open);
        }
    }

    private boolean ran(StatementSpan span) {
        return executed.get(span.address());
    }
}
