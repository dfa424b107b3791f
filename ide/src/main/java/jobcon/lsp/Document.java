package jobcon.lsp;

import java.util.Optional;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * A snapshot of a file for one request. Columns count UTF-16 code units, as Java's strings do.
 *
 * @param text with line feeds as its line ends
 * @param build the latest of the file's project, which may be behind the text
 */
record Document(SourceDocument source, String text, LanguageService language, Optional<ProjectBuild> build) {
    static Range range(TextRange place) {
        Position start = new Position(place.line() - 1, place.column() - 1);
        return new Range(start, new Position(start.getLine(), start.getCharacter() + place.length()));
    }

    /** A position past the end of its line, or of the text, means that end. */
    int offset(Position position) {
        if (position.getLine() < 0 || position.getCharacter() < 0) {
            throw LifecycleEndpoint.error(ResponseErrorCode.InvalidParams, "A position cannot be negative.");
        }
        if (position.getLine() >= source.lineCount()) {
            return text.length();
        }
        int line = position.getLine() + 1;
        return source.start(line)
                + Math.min(position.getCharacter(), source.line(line).length());
    }

    Position position(int offset) {
        return new Position(source.lineAt(offset) - 1, source.columnAt(offset));
    }

    Range range(int start, int end) {
        return new Range(position(start), position(end));
    }
}
