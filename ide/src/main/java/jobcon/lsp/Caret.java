package jobcon.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.language.RenameResult;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;

/** A place in a document, as one project sees it. */
record Caret(Document document, int offset) {
    /**
     * The name at a position in each project that has it, after their builds. Several projects may include the file
     * that the position is in, or the file that defines the name.
     */
    static CompletableFuture<List<Caret>> inEachProject(
            ServerContext context, TextDocumentIdentifier id, Position position) {
        String asked = context.document(id).text();
        return at(context, id, position).thenCompose(here -> {
            Caret first = here.get(0);
            if (!first.document().text().equals(asked)) {
                throw Refactorings.contentModified();
            }
            return first.declaration()
                    .filter(place -> !place.isLibrary() && !place.isBuildOption())
                    .map(place -> at(
                            context,
                            new TextDocumentIdentifier(context.uri(place.file())),
                            Document.range(place).getStart()))
                    .orElseGet(() -> CompletableFuture.completedFuture(List.of()))
                    .thenApply(there -> Stream.concat(
                                    here.stream(),
                                    there.stream().filter(other -> here.stream().noneMatch(other::isInProjectOf)))
                            .toList());
        });
    }

    Optional<TextRange> declaration() {
        return document.language().declaration(document.source(), offset);
    }

    List<TextRange> uses() {
        return document.language().uses(document.source(), offset);
    }

    RenameResult rename(String name) {
        return document.language().rename(document.source(), offset, name);
    }

    Optional<Path> project() {
        return document.build().map(ProjectBuild::main);
    }

    private boolean isInProjectOf(Caret other) {
        return project().equals(other.project());
    }

    private static CompletableFuture<List<Caret>> at(
            ServerContext context, TextDocumentIdentifier id, Position position) {
        return context.builtInEach(id)
                .thenApply(documents -> documents.stream()
                        .map(document -> new Caret(document, document.offset(position)))
                        .toList());
    }
}
