package jobcon.lsp;

import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** The client, with the notification that Jobcon adds to the protocol. */
public interface JobconClient extends LanguageClient {
    /** Sent only to a client whose {@code initializationOptions} have {@code testsChanged}. */
    @JsonNotification("jobcon/testsChanged")
    default void testsChanged(ProjectTests tests) {}
}
