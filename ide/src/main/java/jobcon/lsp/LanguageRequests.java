package jobcon.lsp;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import jobcon.ide.service.language.FoldRegion;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Answers the language requests. Those that serve typing use the latest build; navigation, renames and fixes wait for a current one. */
final class LanguageRequests implements TextDocumentService {
    private final ServerContext context;
    private final CompletionItems completions;
    private final Refactorings refactorings;

    LanguageRequests(ServerContext context) {
        this.context = context;
        completions = new CompletionItems(context);
        refactorings = new Refactorings(context);
    }

    void declare(ServerCapabilities server) {
        server.setCompletionProvider(new CompletionOptions(true, List.of(".", "@", "\"")));
        server.setHoverProvider(true);
        server.setSignatureHelpProvider(new SignatureHelpOptions(List.of(" ", ",")));
        server.setDefinitionProvider(true);
        server.setReferencesProvider(true);
        server.setDocumentHighlightProvider(true);
        server.setRenameProvider(
                context.features().prepareRename() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
        server.setDocumentSymbolProvider(true);
        server.setWorkspaceSymbolProvider(true);
        server.setDocumentFormattingProvider(true);
        server.setDocumentRangeFormattingProvider(true);
        server.setFoldingRangeProvider(true);
        server.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(SemanticTokenEncoder.LEGEND, true));
        server.setCodeActionProvider(
                context.features().codeActionKinds()
                        ? Either.forRight(new CodeActionOptions(List.of(CodeActionKind.QuickFix)))
                        : Either.forLeft(true));
        if (context.features().fixesAsCommands()) {
            server.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(FixCommand.NAME)));
        }
        server.setInlayHintProvider(true);
        context.onBuild(this::refresh);
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return context.withLatestBuild(params.getTextDocument())
                .thenApply(
                        document -> Either.forRight(completions.at(document, document.offset(params.getPosition()))));
    }

    @Override
    public CompletableFuture<CompletionItem> resolveCompletionItem(CompletionItem item) {
        return CompletableFuture.completedFuture(completions.resolve(item));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return context.withLatestBuild(params.getTextDocument())
                .thenApply(document -> document.language()
                        .hover(document.source(), document.offset(params.getPosition()))
                        .map(hover -> new Hover(context.features().hoverMarkup().of(hover)))
                        .orElse(null));
    }

    @Override
    public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
        return context.withLatestBuild(params.getTextDocument())
                .thenApply(document -> document.language()
                        .signature(document.source(), document.offset(params.getPosition()))
                        .map(help -> SignatureHelps.of(help, context.features()))
                        .orElse(null));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return afterBuild(
                params.getTextDocument(),
                document -> Either.forLeft(
                        document
                                .language()
                                .definition(document.source(), document.offset(params.getPosition()))
                                .stream()
                                .filter(this::canBeOpened)
                                .map(context::location)
                                .toList()));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean withDefinition =
                params.getContext() == null || params.getContext().isIncludeDeclaration();
        return Caret.inEachProject(context, params.getTextDocument(), params.getPosition())
                .thenApply(carets -> carets.stream()
                        .flatMap(caret -> {
                            Optional<TextRange> omitted = withDefinition ? Optional.empty() : caret.declaration();
                            return caret.uses().stream().filter(place -> !omitted.equals(Optional.of(place)));
                        })
                        .map(context::location)
                        .distinct()
                        .toList());
    }

    @Override
    public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(DocumentHighlightParams params) {
        return afterFirstBuild(
                params.getTextDocument(),
                document -> document.language().uses(document.source(), document.offset(params.getPosition())).stream()
                        .filter(place -> place.file().equals(document.source().path()))
                        .map(place -> new DocumentHighlight(Document.range(place)))
                        .toList());
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        return afterBuild(
                params.getTextDocument(),
                document -> Either3.forSecond(refactorings.prepareRename(document, params.getPosition())));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return refactorings.rename(params);
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        List<String> only =
                params.getContext() == null ? null : params.getContext().getOnly();
        if (only != null
                && !only.isEmpty()
                && !only.contains(CodeActionKind.QuickFix)
                && !only.contains(CodeActionKind.Empty)) {
            return CompletableFuture.completedFuture(List.of());
        }
        return afterBuild(params.getTextDocument(), document -> refactorings.quickFixes(document, params.getRange()));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        return withoutWaiting(
                params.getTextDocument(),
                document -> refactorings.format(document, 0, document.text().length()));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> rangeFormatting(DocumentRangeFormattingParams params) {
        Range range = params.getRange();
        return withoutWaiting(
                params.getTextDocument(),
                document -> refactorings.format(
                        document, document.offset(range.getStart()), document.offset(range.getEnd())));
    }

    @Override
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return withoutWaiting(params.getTextDocument(), document -> SymbolLists.ofDocument(context, document.source()));
    }

    CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> workspaceSymbols(
            WorkspaceSymbolParams params) {
        return context.languages()
                .thenApply(projects -> Either.forLeft(SymbolLists.matching(context, projects, params.getQuery())));
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        return withoutWaiting(
                params.getTextDocument(), document -> SymbolLists.folds(FoldRegion.of(document.source())));
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return context.features().refreshesTokens()
                ? withoutWaiting(params.getTextDocument(), SemanticTokenEncoder::encode)
                : context.built(params.getTextDocument()).thenApply(SemanticTokenEncoder::encode);
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
        TextDocumentIdentifier id = params.getTextDocument();
        return (context.features().refreshesHints() ? context.builtAtLeastOnce(id) : context.built(id))
                .thenApply(document -> InlayHints.in(document, params.getRange()));
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        context.didOpen(params);
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        context.didChange(params);
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        context.didClose(params);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        context.projects().filesChanged();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The replies are empty, and a refusal changes nothing.
    private void refresh() {
        if (context.features().refreshesTokens()) {
            context.client().refreshSemanticTokens();
        }
        if (context.features().refreshesHints()) {
            context.client().refreshInlayHints();
        }
    }

    private boolean canBeOpened(TextRange place) {
        return !place.isBuildOption()
                && (place.isLibrary() || context.version(place.file()) != null || Files.isRegularFile(place.file()));
    }

    private <T> CompletableFuture<T> withoutWaiting(TextDocumentIdentifier id, Function<Document, T> answer) {
        return CompletableFuture.completedFuture(answer.apply(context.document(id)));
    }

    private <T> CompletableFuture<T> afterBuild(TextDocumentIdentifier id, Function<Document, T> answer) {
        return ifUnchanged(context.document(id), context.built(id)).thenApply(answer);
    }

    private <T> CompletableFuture<T> afterFirstBuild(TextDocumentIdentifier id, Function<Document, T> answer) {
        return ifUnchanged(context.document(id), context.builtAtLeastOnce(id)).thenApply(answer);
    }

    /** A request's positions hold only for the text that it was sent for. */
    private static CompletableFuture<Document> ifUnchanged(Document asked, CompletableFuture<Document> later) {
        return later.thenApply(document -> {
            if (!document.text().equals(asked.text())) {
                throw Refactorings.contentModified();
            }
            return document;
        });
    }
}
