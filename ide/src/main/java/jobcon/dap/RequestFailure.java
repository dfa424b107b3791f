package jobcon.dap;

import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Becomes the error reply to a request. The message is for the user. */
final class RequestFailure extends ResponseErrorException {
    private static final long serialVersionUID = 1;

    RequestFailure(String message) {
        super(new ResponseError(ResponseErrorCode.RequestFailed, message, null));
    }

    /** Fails the request if it lacks an argument. */
    static <T> T required(@Nullable T argument, String name) {
        if (argument == null) {
            throw new RequestFailure("The request has no \"" + name + "\".");
        }
        return argument;
    }
}
