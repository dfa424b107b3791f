package jobcon.assembler.output;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.SourceVersions;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.source.SourceFile;
import jobcon.spec.debuginfo.SourceLine;

/** The source lines of statements, as the debug information has them. They are kept until one of their files is edited. */
final class SourceLineTable {
    private static final class SectionLines {
        List<List<SourceLine>> ofItems = List.of();
        List<SourceFile> files = List.of();
    }

    private final LaidOutProgram program;
    private final Path folder;
    private final Map<SourceFile, String> fileNames = new HashMap<>();

    SourceLineTable(LaidOutProgram program, Path main) {
        this.program = program;
        folder = main.toAbsolutePath().normalize().resolveSibling("");
    }

    /** For each item, its own line and then the macro calls that led to it, innermost first. */
    List<List<SourceLine>> of(Section section) {
        SectionLines lines = program.memo(section).get(SectionLines.class, SectionLines::new);
        if (lines.ofItems.isEmpty() || SourceVersions.anySuperseded(lines.files)) {
            List<List<SourceLine>> ofItems = new ArrayList<>(section.items.size());
            List<SourceFile> files = new ArrayList<>();
            for (SectionItem item : section.items) {
                ofItems.add(
                        item instanceof SectionItem.LabelDefinition
                                ? List.of()
                                : withCallers(item.site().origin(), files));
            }
            lines.ofItems = ofItems;
            lines.files = files;
        }
        return lines.ofItems;
    }

    private List<SourceLine> withCallers(LineOrigin origin, List<SourceFile> files) {
        List<SourceLine> lines = new ArrayList<>(4);
        lines.add(line(origin, files));
        for (LineOrigin.Cause cause = origin.cause();
                cause != null;
                cause = cause.site().origin().cause()) {
            if (cause.isMacroCall()) {
                lines.add(line(cause.site().origin(), files));
            }
        }
        return List.copyOf(lines);
    }

    private SourceLine line(LineOrigin origin, List<SourceFile> files) {
        SourceFile file = origin.file();
        SourceVersions.add(file, files);
        String name = fileNames.get(file);
        if (name == null) {
            name = portableName(file);
            fileNames.put(file, name);
        }
        return new SourceLine(name, origin.line(), origin.code());
    }

    /** A file's name as the cartridge keeps it: the same on every machine. */
    private String portableName(SourceFile file) {
        if (file.isLibrary()) {
            return file.toString();
        }
        Path path = file.absolutePath();
        // A file on another drive has no relative path.
        Path relative = Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path.getFileName();
        String separator = relative.getFileSystem().getSeparator();
        String name = Normalizer.normalize(relative.toString().replace(separator, "/"), Normalizer.Form.NFC);
        return name.startsWith("std/") ? "./" + name : name;
    }
}
