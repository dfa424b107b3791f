package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;

/** Takes the edits of source files into a finished expansion, and marks the blocks that must be expanded again. */
final class SourceEditor {
    private final ExpansionContext expansion;
    private final IncludeExpander includes;

    SourceEditor(ExpansionContext expansion, IncludeExpander includes) {
        this.expansion = expansion;
        this.includes = includes;
    }

    /** @throws FullBuildNeeded having changed nothing, unless the edit is confined to comments and the bodies of blocks */
    void edit(Path path, byte[] bytes) {
        ParsedFile earlier = includes.parsedFiles.get(path);
        if (earlier == null
                || expansion.files.isReadAsData(path)
                || expansion.pinnedFiles.contains(earlier.frame().file())) {
            throw new FullBuildNeeded("the file is not only read as source lines");
        }
        SourceFile file = earlier.frame().file();
        ParsedFile later = includes.parseEdited(earlier, bytes);
        Map<Integer, BlockRecord> blocks = new HashMap<>();
        for (BlockRecord record : expansion.blocks.records()) {
            if (record.frame.isTopLevel() && record.header.file().equals(file)) {
                blocks.put(record.header.line(), record);
            }
        }
        FileDiff diff = new FileDiff(file.lines().size(), earlier.nodes(), later.nodes(), blocks);
        // A test is expanded again if it may have moved, since its first and last lines are recorded.
        List<FileDiff.Match> affected = diff.matches.stream()
                .filter(match -> match.edited() || isTest(match.block()))
                .toList();
        for (FileDiff.Match match : affected) {
            FullBuildNeeded.unless(match.block().selfContained, "the block has effects outside it");
            FullBuildNeeded.unless(
                    !match.edited()
                            || !isTest(match.block())
                            || earlier.frame().scope().inTests(),
                    "the game has noted the names in this test");
        }

        file.supersede(new SourceFile.Successor(later.frame().file(), diff.lines));
        includes.parsedFiles.put(path, later);
        for (FileDiff.Match match : affected) {
            match.block().node = match.node();
            match.block().frame = later.frame();
            match.block().dirty = true;
        }
    }

    private static boolean isTest(BlockRecord record) {
        return record.block.kind == Symbol.BlockSymbol.Kind.TEST;
    }
}
