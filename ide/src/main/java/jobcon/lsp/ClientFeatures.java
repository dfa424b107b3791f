package jobcon.lsp;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKindCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DocumentSymbolCapabilities;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InlayHintWorkspaceCapabilities;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.ParameterInformationCapabilities;
import org.eclipse.lsp4j.PublishDiagnosticsCapabilities;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.SemanticTokensWorkspaceCapabilities;
import org.eclipse.lsp4j.SignatureHelpCapabilities;
import org.eclipse.lsp4j.SignatureInformationCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;

/** The client capabilities that change what the server sends. What a client does not declare is off. */
record ClientFeatures(ClientCapabilities capabilities) {
    Markup hoverMarkup() {
        return markup(document(TextDocumentClientCapabilities::getHover).map(HoverCapabilities::getContentFormat));
    }

    Markup completionMarkup() {
        return markup(document(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItem)
                .map(CompletionItemCapabilities::getDocumentationFormat));
    }

    Markup signatureMarkup() {
        return markup(signatures().map(SignatureInformationCapabilities::getDocumentationFormat));
    }

    boolean parameterOffsets() {
        return signatures()
                .map(SignatureInformationCapabilities::getParameterInformation)
                .map(ParameterInformationCapabilities::getLabelOffsetSupport)
                .orElse(false);
    }

    /** A client that lists its kinds also copes with those that it does not list. */
    boolean allCompletionKinds() {
        return document(TextDocumentClientCapabilities::getCompletion)
                .map(CompletionCapabilities::getCompletionItemKind)
                .map(CompletionItemKindCapabilities::getValueSet)
                .isPresent();
    }

    boolean symbolHierarchy() {
        return document(TextDocumentClientCapabilities::getDocumentSymbol)
                .map(DocumentSymbolCapabilities::getHierarchicalDocumentSymbolSupport)
                .orElse(false);
    }

    boolean prepareRename() {
        return document(TextDocumentClientCapabilities::getRename)
                .map(RenameCapabilities::getPrepareSupport)
                .orElse(false);
    }

    boolean codeActionKinds() {
        return document(TextDocumentClientCapabilities::getCodeAction)
                .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                .isPresent();
    }

    /** A command needs {@code workspace/applyEdit}. Without that, a code action is the only way to send a fix. */
    boolean fixesAsCommands() {
        return !codeActionKinds()
                && workspace(WorkspaceClientCapabilities::getApplyEdit).orElse(false);
    }

    boolean versionedEdits() {
        return workspace(WorkspaceClientCapabilities::getWorkspaceEdit)
                .map(WorkspaceEditCapabilities::getDocumentChanges)
                .orElse(false);
    }

    boolean refreshesTokens() {
        return workspace(WorkspaceClientCapabilities::getSemanticTokens)
                .map(SemanticTokensWorkspaceCapabilities::getRefreshSupport)
                .orElse(false);
    }

    boolean refreshesHints() {
        return workspace(WorkspaceClientCapabilities::getInlayHint)
                .map(InlayHintWorkspaceCapabilities::getRefreshSupport)
                .orElse(false);
    }

    boolean watchesFiles() {
        return workspace(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
    }

    boolean relatedInformation() {
        return document(TextDocumentClientCapabilities::getPublishDiagnostics)
                .map(PublishDiagnosticsCapabilities::getRelatedInformation)
                .orElse(false);
    }

    boolean diagnosticTags() {
        return document(TextDocumentClientCapabilities::getPublishDiagnostics)
                .map(PublishDiagnosticsCapabilities::getTagSupport)
                .isPresent();
    }

    private Optional<SignatureInformationCapabilities> signatures() {
        return document(TextDocumentClientCapabilities::getSignatureHelp)
                .map(SignatureHelpCapabilities::getSignatureInformation);
    }

    private <T> Optional<T> document(Function<TextDocumentClientCapabilities, T> part) {
        return Optional.ofNullable(capabilities.getTextDocument()).map(part);
    }

    private <T> Optional<T> workspace(Function<WorkspaceClientCapabilities, T> part) {
        return Optional.ofNullable(capabilities.getWorkspace()).map(part);
    }

    /** @param formats in the client's order of preference */
    private static Markup markup(Optional<List<String>> formats) {
        return formats.flatMap(list -> list.stream().findFirst())
                        .filter(MarkupKind.MARKDOWN::equals)
                        .isPresent()
                ? Markup.MARKDOWN
                : Markup.PLAIN;
    }
}
