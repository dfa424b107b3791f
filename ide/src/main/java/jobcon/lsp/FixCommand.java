package jobcon.lsp;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;

/** A quick fix for a client that takes no code action literals: a command whose argument is the edit. */
final class FixCommand {
    static final String NAME = "jobcon.applyFix";

    private FixCommand() {}

    static Command of(CodeAction fix) {
        return new Command(fix.getTitle(), NAME, List.of(fix.getEdit()));
    }

    static CompletableFuture<Object> execute(ExecuteCommandParams params, LanguageClient client) {
        List<Object> arguments = params.getArguments();
        if (NAME.equals(params.getCommand())
                && arguments != null
                && arguments.size() == 1
                && arguments.get(0) instanceof JsonObject json) {
            WorkspaceEdit edit = new MessageJsonHandler(Map.of()).getGson().fromJson(json, WorkspaceEdit.class);
            return client.applyEdit(new ApplyWorkspaceEditParams(edit)).thenApply(outcome -> outcome);
        }
        throw LifecycleEndpoint.error(
                ResponseErrorCode.InvalidParams, "The only command is " + NAME + ", with one edit.");
    }
}
