package jobcon.ide.service.test;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.TestFolder;
import jobcon.assembler.TestImage;
import jobcon.assembler.facts.TestCase;
import jobcon.assembler.source.Location;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;

/**
 * Which lines of a program ran. The tests' own lines and the standard library's are left out.
 *
 * @param files by absolute path, then by the number of each line that has code: whether any of that code ran
 */
public record LineCoverage(SortedMap<Path, SortedMap<Integer, Boolean>> files) {
    public static final LineCoverage NONE = new LineCoverage(Collections.emptySortedMap());

    /** @param executed for each image that ran, the addresses of the instructions that did */
    static LineCoverage of(TestAssembly assembly, Map<TestImage, BitSet> executed) {
        Path main = assembly.main().toAbsolutePath().normalize();
        SortedMap<Path, SortedMap<Integer, Boolean>> files = new TreeMap<>();
        for (Location unused : assembly.unusedCode()) {
            if (!unused.file().isLibrary()) {
                files.computeIfAbsent(unused.file().absolutePath(), file -> new TreeMap<>())
                        .put(unused.line(), false);
            }
        }
        for (TestImage image : assembly.images()) {
            addLines(files, main, image.debugInfo(), executed.getOrDefault(image, new BitSet()));
        }
        for (TestCase test : assembly.tests()) {
            files.getOrDefault(test.file(), new TreeMap<>())
                    .subMap(test.line(), test.endLine() + 1)
                    .clear();
        }
        files.entrySet()
                .removeIf(file -> file.getValue().isEmpty() || file.getKey().startsWith(TestFolder.of(main)));
        return new LineCoverage(Collections.unmodifiableSortedMap(files));
    }

    /** @param executed the addresses of the instructions that ran */
    public static LineCoverage of(Path main, DebugInfo debugInfo, BitSet executed) {
        SortedMap<Path, SortedMap<Integer, Boolean>> files = new TreeMap<>();
        addLines(files, main.toAbsolutePath().normalize(), debugInfo, executed);
        return new LineCoverage(Collections.unmodifiableSortedMap(files));
    }

    private static void addLines(
            SortedMap<Path, SortedMap<Integer, Boolean>> files, Path main, DebugInfo debugInfo, BitSet ran) {
        Map<String, Path> paths = new HashMap<>();
        for (StatementSpan span : debugInfo.instructions()) {
            for (SourceLine line : span.origins()) {
                if (!line.file().startsWith("std/")) {
                    Path path = paths.computeIfAbsent(
                            line.file(), name -> main.resolveSibling(name).normalize());
                    files.computeIfAbsent(path, file -> new TreeMap<>())
                            .merge(line.line(), ran.get(span.address()), Boolean::logicalOr);
                }
            }
        }
    }

    public int covered() {
        return files.values().stream()
                .mapToInt(lines -> Collections.frequency(lines.values(), true))
                .sum();
    }

    public int total() {
        return files.values().stream().mapToInt(Map::size).sum();
    }

    /** As an lcov tracefile. A line's count is 1 if it ran at all. */
    public String toLcov() {
        StringBuilder text = new StringBuilder("TN:\n");
        files.forEach((file, lines) -> {
            // The format has no escapes, and a line break would end the record.
            text.append("SF:" + file.toString().replaceAll("\\R", "?") + "\n");
            lines.forEach((line, ran) -> text.append("DA:" + line + (ran ? ",1\n" : ",0\n")));
            text.append(
                    "LF:" + lines.size() + "\nLH:" + Collections.frequency(lines.values(), true) + "\nend_of_record\n");
        });
        return text.toString();
    }
}
