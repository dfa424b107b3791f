package jobcon.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Translates the services' edits. New text takes the line ends of its file. */
final class WorkspaceEdits {
    private WorkspaceEdits() {}

    static TextEdit of(ServerContext context, Document document, TextChange change) {
        return new TextEdit(
                document.range(change.offset(), change.oldEnd()),
                withLineEnds(context, document.source().path(), change.inserted()));
    }

    /** A client that can check versions refuses the result if one of the files has changed meanwhile. */
    static WorkspaceEdit of(ServerContext context, List<jobcon.ide.service.text.TextEdit> edits) {
        Map<Path, List<TextEdit>> byFile = new LinkedHashMap<>();
        for (var edit : edits) {
            Path file = edit.place().file();
            byFile.computeIfAbsent(file, key -> new ArrayList<>())
                    .add(new TextEdit(range(edit.place(), edit.expected()), withLineEnds(context, file, edit.text())));
        }
        if (!context.features().versionedEdits()) {
            Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
            byFile.forEach((file, inFile) -> changes.put(context.uri(file), inFile));
            return new WorkspaceEdit(changes);
        }
        List<Either<TextDocumentEdit, ResourceOperation>> changes = new ArrayList<>();
        byFile.forEach((file, inFile) -> changes.add(Either.forLeft(new TextDocumentEdit(
                new VersionedTextDocumentIdentifier(context.uri(file), context.version(file)),
                inFile.stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList()))));
        return new WorkspaceEdit(changes);
    }

    /** An edit that deletes a line ends at the start of the next. */
    private static Range range(TextRange place, String replaced) {
        Range range = Document.range(place);
        return replaced.endsWith("\n") ? new Range(range.getStart(), new Position(place.line(), 0)) : range;
    }

    private static String withLineEnds(ServerContext context, Path file, String text) {
        return text.contains("\n") ? text.replace("\n", context.lineEnd(file)) : text;
    }
}
