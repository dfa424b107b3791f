package jobcon.dap;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.DaemonThreads;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.debug.DebugRemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;

/** Serves one client over a pair of streams. Requests are handled in order, each after the last one's reply. */
public final class DebugAdapterServer {
    /** How long the requests that are still waiting may take once the input has ended. */
    private static final int DRAIN_SECONDS = 3;

    private static final int CLOSE_SECONDS = 5;

    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            DaemonThreads.factory("jobcon-dap"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final CompletableFuture<Void> finished = new CompletableFuture<>();
    private final MessageJsonHandler json;
    private final MessageConsumer output;
    private final RemoteEndpoint remote;
    private final IDebugProtocolClient client;
    private final AdapterContext context;
    private final DebugAdapter adapter;
    private boolean answering;

    private DebugAdapterServer(OutputStream out, UserFolders folders) {
        Map<String, JsonRpcMethod> methods =
                new HashMap<>(ServiceEndpoints.getSupportedMethods(IDebugProtocolClient.class));
        methods.putAll(ServiceEndpoints.getSupportedMethods(IDebugProtocolServer.class));
        methods.put("restart", JsonRpcMethod.request("restart", Void.class, RestartWithLaunchArguments.class));
        json = new HeaderFirstJsonHandler(methods);
        output = new StreamMessageConsumer(out, json);
        context = new AdapterContext(Workspace.withoutStorage(folders, thread), this::client);
        adapter = new DebugAdapter(context, () -> answering, () -> finished.complete(null));
        remote = new DebugRemoteEndpoint(this::send, ServiceEndpoints.toEndpoint(adapter), DebugAdapterServer::errorOf);
        json.setMethodProvider(remote);
        client = ServiceEndpoints.toServiceObject(remote, IDebugProtocolClient.class);
    }

    /** Returns when the client has disconnected or closed the input, and the game's saved data is written. */
    public static void serve(InputStream in, OutputStream out, UserFolders folders) {
        DebugAdapterServer server = new DebugAdapterServer(out, folders);
        DaemonThreads.start("jobcon-dap-input", () -> server.read(in));
        server.finished.join();
        CompletableFuture.runAsync(server.adapter::close, server.thread)
                .completeOnTimeout(null, CLOSE_SECONDS, TimeUnit.SECONDS)
                .join();
        server.thread.shutdown();
    }

    private IDebugProtocolClient client() {
        return client;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The future is the field.
    private void read(InputStream in) {
        try {
            new StreamMessageProducer(
                    in, json, (message, issues) -> accept(message, () -> remote.handle(message, issues))) {
                @Override
                protected void fireError(Throwable error) {
                    enqueue(() -> context.print(
                            OutputEventArgumentsCategory.STDERR,
                            "Jobcon ignored a message from the editor that is not a valid request."));
                }
            }.listen(message -> accept(message, () -> remote.consume(message)));
        } finally {
            enqueue(() -> finished.complete(null));
            finished.completeOnTimeout(null, DRAIN_SECONDS, TimeUnit.SECONDS);
        }
    }

    /** The adapter sends no requests, and the protocol has no events for it, so only requests matter. */
    private void accept(Message message, Runnable handler) {
        if (message instanceof RequestMessage request && request.getRawId() != null) {
            enqueue(() -> {
                answering = true;
                handler.run();
            });
        }
    }

    private void enqueue(Runnable task) {
        thread.execute(() -> {
            waiting.add(task);
            dispatch();
        });
    }

    private void dispatch() {
        while (!answering && !waiting.isEmpty() && !finished.isDone()) {
            waiting.remove().run();
        }
    }

    private void send(Message message) {
        if (message instanceof ResponseMessage reply && reply.getError() != null) {
            // The protocol requires a body in an error reply, and LSP4J takes it from the error's data.
            ResponseError error = reply.getError();
            error.setData(Map.of("error", Map.of("id", error.getCode(), "format", error.getMessage())));
        }
        try {
            output.consume(message);
        } catch (JsonRpcException closed) {
            finished.complete(null);
        }
        if (message instanceof ResponseMessage) {
            thread.execute(() -> {
                answering = false;
                adapter.replied();
                dispatch();
            });
        }
    }

    private static ResponseError errorOf(Throwable failure) {
        Throwable cause = failure;
        while (!(cause instanceof ResponseErrorException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof ResponseErrorException refusal) {
            return refusal.getResponseError();
        }
        String message = cause instanceof UnsupportedOperationException
                ? "Jobcon does not support this request."
                : "The request could not be carried out: " + cause;
        return new ResponseError(ResponseErrorCode.RequestFailed, message, null);
    }
}
