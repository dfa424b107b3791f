package jobcon.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.source.Diagnostic.Note;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Publishes the problems of all projects, merged by file, and clears those that are gone. */
final class DiagnosticPublisher {
    private static final Range START = new Range(new Position(0, 0), new Position(0, 0));

    private final Map<String, List<Diagnostic>> published = new HashMap<>();
    private final ServerContext context;

    DiagnosticPublisher(ServerContext context) {
        this.context = context;
    }

    /** @param refreshed documents that get a message even if their problems are the same, to carry their new version */
    void publish(List<ServedProject> projects, List<OpenDocument> refreshed, List<OpenDocument> unread) {
        Map<String, Set<Diagnostic>> found = new LinkedHashMap<>();
        published.keySet().forEach(uri -> found.put(uri, new LinkedHashSet<>()));
        refreshed.forEach(document -> found.put(document.uri(), new LinkedHashSet<>()));
        for (ServedProject project : projects) {
            for (var problem : project.builds().diagnostics()) {
                Path file = place(problem).map(TextRange::file).orElse(project.main());
                if (!(project.isWrapper() && file.equals(project.main()))) {
                    found.computeIfAbsent(context.uri(file), uri -> new LinkedHashSet<>())
                            .add(translate(problem));
                }
            }
        }
        for (OpenDocument document : unread) {
            Set<Diagnostic> problems = found.computeIfAbsent(document.uri(), uri -> new LinkedHashSet<>());
            // Early diagnostics in a file show that it has just been included.
            if (problems.isEmpty()) {
                problems.add(new Diagnostic(
                        START,
                        "nothing includes this file, so it is not checked\nhelp: add an .include for it to the game",
                        DiagnosticSeverity.Hint,
                        "jobcon",
                        "not-included"));
            }
        }
        found.forEach((uri, problems) -> {
            List<Diagnostic> list = List.copyOf(problems);
            Optional<OpenDocument> open = refreshed.stream()
                    .filter(document -> document.uri().equals(uri))
                    .findFirst();
            if (open.isPresent() || !list.equals(published.getOrDefault(uri, List.of()))) {
                context.client()
                        .publishDiagnostics(new PublishDiagnosticsParams(
                                uri, list, open.map(OpenDocument::version).orElse(null)));
            }
            published.compute(uri, (key, old) -> list.isEmpty() ? null : list);
        });
    }

    Diagnostic translate(jobcon.assembler.source.Diagnostic problem) {
        Optional<TextRange> place = place(problem);
        List<Note> notes = new ArrayList<>(problem.notes());
        if (!place.equals(Optional.of(TextRange.of(problem.location())))) {
            notes.add(0, new Note(problem.location(), "the problem is here"));
        }
        StringBuilder message = new StringBuilder(problem.message());
        List<DiagnosticRelatedInformation> related = new ArrayList<>();
        for (Note note : notes) {
            TextRange at = TextRange.of(note.location());
            if (!at.isBuildOption()) {
                related.add(new DiagnosticRelatedInformation(context.location(at), note.message()));
            }
            if (at.isBuildOption() || !context.features().relatedInformation()) {
                message.append('\n')
                        .append(note.location().brief())
                        .append(": ")
                        .append(note.message());
            }
        }
        if (problem.help() != null) {
            message.append("\nhelp: ").append(problem.help());
        }
        DiagnosticSeverity severity = switch (problem.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case NOTE -> DiagnosticSeverity.Information;
        };
        Range range = place.map(Document::range).orElse(START);
        Diagnostic result = new Diagnostic(range, message.toString(), severity, "jobcon", problem.code());
        // A client that does not declare the member ignores it.
        result.setRelatedInformation(related.isEmpty() ? null : related);
        if (problem.code().equals("unused") && context.features().diagnosticTags()) {
            result.setTags(List.of(DiagnosticTag.Unnecessary));
        }
        return result;
    }

    /** The first of a problem's locations that the user can edit as text: not in the library, an option or a picture. */
    private static Optional<TextRange> place(jobcon.assembler.source.Diagnostic problem) {
        return Stream.concat(
                        Stream.of(problem.location()), problem.notes().stream().map(Note::location))
                .map(TextRange::of)
                .filter(at -> !at.isLibrary() && !at.isBuildOption() && !TextBuffer.isPicture(at.file()))
                .findFirst();
    }
}
