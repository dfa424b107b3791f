package jobcon.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** The requests about one document. */
final class LanguageRequests implements TextDocumentService {
    private final ServerContext context;

    LanguageRequests(ServerContext context) {
        this.context = context;
    }

    void declare(ServerCapabilities capabilities) {}

    CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> workspaceSymbols(
            WorkspaceSymbolParams params) {
        throw new UnsupportedOperationException();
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
        context.didSave(params);
    }
}
