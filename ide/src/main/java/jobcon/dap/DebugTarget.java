package jobcon.dap;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.debuginfo.SourceLine;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;

/** The game being debugged and the client that debugs it, as request handlers see them on the workspace's thread. */
interface DebugTarget {
    Workspace workspace();

    DebugSession session();

    IDebugProtocolClient client();

    ClientConventions conventions();

    /** @throws RequestFailure if the id is not that of a frame of the current stop */
    FrameRef frame(int frameId);

    /** Calls back when the game leaves a stop, which ends the life of frame ids and variable references. */
    void onResume(Runnable listener);

    /** Where a line of the running build is in the current text; empty if the line or its file is gone. */
    Optional<SourcePosition> sourceOf(SourceLine line);

    /** Completes once the commands posted so far have run, and the model shows their result. */
    CompletableFuture<Void> settled();
}
