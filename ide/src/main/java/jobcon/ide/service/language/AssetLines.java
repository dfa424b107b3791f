package jobcon.ide.service.language;

import java.util.List;
import java.util.stream.Collectors;
import jobcon.ide.workspace.Edit;
import jobcon.ide.workspace.Place;

/** Chooses where to insert the directives of a new asset in a source file. */
public final class AssetLines {
    private AssetLines() {}

    /** The edit that inserts the lines: after the last top-level line that reads a file, or else the title, or else the opening comment. */
    public static Edit adding(Source source, List<String> lines) {
        String text = lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        for (int line = source.lineCount(); line >= 1; line--) {
            if (source.blocks().at(line).equals(source.blocks())
                    && source.statement(line).syntax().fileName().isPresent()) {
                return after(source, line, text);
            }
        }
        for (int line = source.lineCount(); line >= 1; line--) {
            if (source.blocks().at(line).equals(source.blocks())
                    && source.statement(line).word(0).equalsIgnoreCase(".title")) {
                return after(source, line, "\n" + text);
            }
        }
        int line = 1;
        while (line < source.lineCount() && source.line(line).stripLeading().startsWith(";")) {
            line++;
        }
        // A comment directly above code belongs to that code.
        boolean opening = line > 1 && source.line(line).isBlank();
        return opening ? after(source, line, text + "\n") : new Edit(Place.of(source.path(), 1), "", text + "\n");
    }

    private static Edit after(Source source, int line, String text) {
        if (line < source.lineCount()) {
            return new Edit(Place.of(source.path(), line + 1), "", text);
        }
        return new Edit(new Place(source.path(), line, source.line(line).length() + 1, 0), "", "\n" + text);
    }
}
