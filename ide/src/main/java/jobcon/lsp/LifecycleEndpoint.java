package jobcon.lsp;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.jspecify.annotations.Nullable;

/** Admits messages to the server as the protocol's lifecycle allows, and gives each refusal its error code. */
final class LifecycleEndpoint implements Endpoint {
    /** The longest that an exit waits for the answers to earlier requests. */
    static final int GRACE_SECONDS = 10;

    private enum State {
        NEW,
        RUNNING,
        SHUT_DOWN
    }

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Map<String, JsonRpcMethod> methods = ServiceEndpoints.getSupportedMethods(JobconLanguageServer.class);
    private final Set<CompletableFuture<?>> unanswered = new HashSet<>();
    private @Nullable Endpoint server;
    private @Nullable JobconClient client;
    private State state = State.NEW;

    static ResponseErrorException error(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }

    void serve(JobconLanguageServer target, JobconClient peer) {
        client = peer;
        server = ServiceEndpoints.toEndpoint(target);
    }

    /** Completes with whether the client asked for a shutdown before the end. */
    CompletableFuture<Boolean> ended() {
        return ended;
    }

    void end() {
        if (state == State.SHUT_DOWN) {
            WorkspaceWorker.whenDone(
                    answered().completeOnTimeout(true, GRACE_SECONDS, TimeUnit.SECONDS), () -> ended.complete(true));
        } else {
            ended.complete(false);
        }
    }

    @Override
    public CompletableFuture<?> request(String method, @Nullable Object parameters) {
        try {
            return admit(method, parameters);
        } catch (RuntimeException failure) {
            Throwable cause = rootCause(failure);
            return CompletableFuture.failedFuture(
                    cause instanceof UnsupportedOperationException ? unknown(method) : cause);
        }
    }

    @Override
    public void notify(String method, @Nullable Object parameters) {
        if (method.equals("exit")) {
            end();
        } else if (state == State.RUNNING && has(method, true) && !method.startsWith("$/")) {
            try {
                Objects.requireNonNull(server).notify(method, parameters);
            } catch (RuntimeException failure) {
                Objects.requireNonNull(client)
                        .logMessage(new MessageParams(
                                MessageType.Error,
                                method + " was ignored: " + rootCause(failure).getMessage()));
            }
        }
    }

    private CompletableFuture<?> admit(String method, @Nullable Object parameters) {
        Endpoint target = Objects.requireNonNull(server);
        boolean initializes = method.equals("initialize");
        if (state == State.NEW && !initializes) {
            throw error(ResponseErrorCode.ServerNotInitialized, "The first request must be initialize.");
        }
        if (state == State.SHUT_DOWN || (state == State.RUNNING && initializes)) {
            throw error(
                    ResponseErrorCode.InvalidRequest,
                    state == State.RUNNING ? "The server is initialized already." : "The server is shut down.");
        }
        if (!has(method, false)) {
            throw unknown(method);
        }
        if (method.equals("shutdown")) {
            state = State.SHUT_DOWN;
            return answered().thenCompose(done -> target.request(method, null));
        }
        if (parameters == null && !method.equals(JobconLanguageServer.TESTS)) {
            throw error(ResponseErrorCode.InvalidParams, method + " needs parameters.");
        }
        // Clients leave out members of their capabilities that the specification requires.
        if (!initializes && parameters != null) {
            validate(method, parameters);
        }
        CompletableFuture<?> result = target.request(method, parameters);
        state = State.RUNNING;
        unanswered.removeIf(CompletableFuture::isDone);
        unanswered.add(result);
        return result;
    }

    private static Throwable rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? failure : rootCause(cause);
    }

    private boolean has(String method, boolean asNotification) {
        JsonRpcMethod known = methods.get(method);
        return known != null && known.isNotification() == asNotification;
    }

    /** Completes when every request so far has its result or its error. */
    private CompletableFuture<Boolean> answered() {
        return CompletableFuture.allOf(unanswered.toArray(CompletableFuture<?>[]::new))
                .handle((none, failure) -> true);
    }

    private static void validate(String method, Object parameters) {
        NotificationMessage message = new NotificationMessage();
        message.setMethod(method);
        message.setParams(parameters);
        try {
            new ReflectiveMessageValidator().consume(message);
        } catch (MessageIssueException invalid) {
            throw error(ResponseErrorCode.InvalidParams, String.valueOf(invalid.getMessage()));
        }
    }

    private static ResponseErrorException unknown(String method) {
        return error(ResponseErrorCode.MethodNotFound, "The server has no method " + method + ".");
    }
}
