package jobcon.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import jobcon.assembler.Assembly;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.TestImage;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;

/** Everything that a caller can see of a build, as lines of text, so that two builds can be compared. */
final class BuildDump {
    private final List<String> lines = new ArrayList<>();

    static BuildDump of(Assembly build) {
        BuildDump dump = new BuildDump();
        build.diagnostics().forEach(dump::add);
        build.cartridge().ifPresent(dump::add);
        dump.add(build.symbols());
        dump.lines.addAll(build.listing().lines().toList());
        dump.lines.addAll(build.report().lines().toList());
        dump.lines.add(build.files() + " " + build.declaresTests() + " " + build.assetLayout());
        build.scores()
                .forEach(score -> dump.lines.add(score.at() + " " + score.at().text() + " " + score.tracks()));
        return dump;
    }

    static BuildDump of(TestAssembly build) {
        BuildDump dump = new BuildDump();
        build.diagnostics().forEach(dump::add);
        build.tests()
                .forEach(test -> dump.lines.add(test
                        + (build.hasErrors() ? "" : " at " + build.imageOf(test).entryOf(test))));
        for (TestImage image : build.images()) {
            dump.lines.add(new TreeMap<>(image.actions()).toString());
            build.tests().stream()
                    .filter(test -> build.imageOf(test).equals(image))
                    .limit(1)
                    .forEach(test -> dump.add(image.cartridgeFor(test, 0)));
        }
        dump.add(build.symbols());
        dump.lines.add(build.files() + " " + build.unusedCode());
        return dump;
    }

    private void add(Diagnostic diagnostic) {
        lines.add(diagnostic.render() + diagnostic);
    }

    private void add(Cartridge cartridge) {
        lines.add(HexFormat.of().formatHex(CartridgeFormat.encode(cartridge)));
    }

    private void add(SymbolIndex index) {
        for (SymbolIndex.Entry entry : index.entries()) {
            lines.add(entry + " " + entry.mentions().map(Location::text).toList());
            index.members(entry)
                    .forEach(member -> lines.add(member.name() + " " + member.definition() + " " + member.value()));
            Location at = entry.definition();
            lines.add(index.allAt(at.file().path(), at.line(), at.column()).stream()
                    .map(SymbolIndex.Entry::name)
                    .toList()
                    .toString());
        }
        index.lines().forEach(line -> lines.add(line.toString()));
        index.blocks().forEach(block -> lines.add(block.toString()));
        index.files().stream()
                .sorted(Comparator.comparing(SourceFile::toString))
                .forEach(file ->
                        lines.add(file + " " + file.lines().hashCode() + " " + index.inactiveBranchesOf(file.path())));
    }

    /** Fails with the first line that differs. */
    void assertSameAs(BuildDump expected, String context) {
        for (int i = 0; i < Math.min(lines.size(), expected.lines.size()); i++) {
            assertEquals(expected.lines.get(i), lines.get(i), context);
        }
        assertEquals(expected.lines.size(), lines.size(), context);
    }
}
