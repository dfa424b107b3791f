package jobcon.dap;

import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** The requests that read and change the game's data. */
abstract class InspectionRequests implements IDebugProtocolServer {
    InspectionRequests(DebugTarget target) {}

    static void declare(Capabilities capabilities) {}
}
