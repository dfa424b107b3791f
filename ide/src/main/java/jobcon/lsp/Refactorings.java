package jobcon.lsp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.language.RenameResult;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.fix.QuickFix;
import jobcon.ide.service.language.format.SourceFormatter;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Renames, quick fixes and formatting: the requests that answer with edits. The library's files get none. */
final class Refactorings {
    private final ServerContext context;

    Refactorings(ServerContext context) {
        this.context = context;
    }

    PrepareRenameResult prepareRename(Document document, Position position) {
        RenameResult.Allowed rename =
                allowed(document.language().canRename(document.source(), document.offset(position)), "");
        int column = document.source().columnAt(document.offset(position)) + 1;
        TextRange word = rename.places().stream()
                .filter(place ->
                        place.file().equals(document.source().path()) && place.line() == position.getLine() + 1)
                .filter(place -> column <= place.column() + place.length())
                .min(Comparator.comparingInt(TextRange::column))
                .orElseThrow(() -> refusal("Put the cursor on the name to rename it."));
        return new PrepareRenameResult(Document.range(word), rename.oldName());
    }

    /** The trial builds run in the background. Their result counts only if no project's file changed meanwhile. */
    CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        String name = params.getNewName();
        return carets(params)
                .thenCompose(carets -> context.inBackground(() ->
                                carets.stream().map(caret -> caret.rename(name)).toList())
                        .thenCompose(results -> carets(params).thenApply(after -> {
                            if (!builds(after).equals(builds(carets))) {
                                throw contentModified();
                            }
                            return combine(carets, results, name);
                        })));
    }

    private CompletableFuture<List<Caret>> carets(RenameParams params) {
        return Caret.inEachProject(context, params.getTextDocument(), params.getPosition());
    }

    private static List<ProjectBuild> builds(List<Caret> carets) {
        return carets.stream()
                .flatMap(caret -> caret.document().build().stream())
                .toList();
    }

    /** Every project that has the name must allow the rename. */
    private WorkspaceEdit combine(List<Caret> carets, List<RenameResult> results, String name) {
        Set<jobcon.ide.service.text.TextEdit> edits = new LinkedHashSet<>();
        for (int i = 0; i < carets.size(); i++) {
            Caret caret = carets.get(i);
            if (i == 0 || caret.declaration().isPresent()) {
                RenameResult.Allowed rename = allowed(
                        results.get(i),
                        i == 0
                                ? ""
                                : caret.project()
                                        .map(main -> "In " + main + ": ")
                                        .orElse(""));
                rename.places()
                        .forEach(place ->
                                edits.add(new jobcon.ide.service.text.TextEdit(place, rename.oldName(), name)));
            }
        }
        return WorkspaceEdits.of(context, List.copyOf(edits));
    }

    List<Either<Command, CodeAction>> quickFixes(Document document, Range range) {
        SourceDocument source = document.source();
        int start = document.offset(range.getStart());
        int end = document.offset(range.getEnd());
        List<jobcon.assembler.source.Diagnostic> diagnostics =
                document.build().map(ProjectBuild::diagnostics).orElse(List.of());
        List<Either<Command, CodeAction>> actions = new ArrayList<>();
        for (QuickFix fix : QuickFix.between(source, start, end, diagnostics)) {
            CodeAction action = new CodeAction(fix.title());
            action.setKind(CodeActionKind.QuickFix);
            action.setEdit(WorkspaceEdits.of(context, fix.edits()));
            action.setDiagnostics(diagnostics.stream()
                    .filter(found ->
                            found.fixes().stream().anyMatch(own -> own.title().equals(fix.title())))
                    .filter(found ->
                            QuickFix.between(source, start, end, List.of(found)).contains(fix))
                    .map(context::diagnostic)
                    .toList());
            actions.add(
                    context.features().fixesAsCommands()
                            ? Either.forLeft(FixCommand.of(action))
                            : Either.forRight(action));
        }
        return actions;
    }

    /** Formats the lines that the text between two offsets touches. */
    List<TextEdit> format(Document document, int start, int end) {
        SourceDocument source = document.source();
        if (source.file().isLibrary()) {
            return List.of();
        }
        int first = source.lineAt(start);
        int last = source.lineAt(Math.max(start, end - 1));
        int mark = context.hasByteOrderMark(source.path()) ? 1 : 0;
        return SourceFormatter.format(
                        new SourceDocument(source.path(), document.text().substring(mark)))
                .stream()
                .map(change -> new TextChange(change.offset() + mark, change.removed(), change.inserted()))
                .filter(change -> first <= source.lineAt(change.offset()) && source.lineAt(change.offset()) <= last)
                .sorted(Comparator.comparingInt(TextChange::offset))
                .map(change -> WorkspaceEdits.of(context, document, change))
                .toList();
    }

    static ResponseErrorException contentModified() {
        return LifecycleEndpoint.error(ResponseErrorCode.ContentModified, "The text changed during the request.");
    }

    private static RenameResult.Allowed allowed(RenameResult result, String prefix) {
        if (result instanceof RenameResult.Refused refused) {
            throw refusal(prefix + refused.reason());
        }
        return (RenameResult.Allowed) result;
    }

    private static ResponseErrorException refusal(String reason) {
        return LifecycleEndpoint.error(ResponseErrorCode.RequestFailed, reason);
    }
}
