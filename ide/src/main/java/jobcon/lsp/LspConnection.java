package jobcon.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.DaemonThreads;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.jspecify.annotations.Nullable;

/**
 * One client's connection. LSP4J's own reader leaves malformed messages unanswered and cannot recover from a bad header,
 * so this one frames and checks the messages, then hands them to LSP4J on the server's thread.
 */
public final class LspConnection {
    /** Not anchored at the start, since the body of a message without a length runs into the next header. */
    private static final Pattern CONTENT_LENGTH = Pattern.compile("(?i)Content-Length:\\s*(\\d{1,9})\\s*$");

    private static final int LONGEST_HEADER = 1024;
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private static final Logger LSP4J_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

    static {
        // A cancellation often crosses its request's reply, and editors show standard error as errors.
        LSP4J_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unmatched cancel"));
    }

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.factory("jobcon-lsp"), (task, closed) -> {});
    private final MessageJsonHandler json;
    private final MessageConsumer out;
    private final RemoteEndpoint remote;
    private final LifecycleEndpoint lifecycle = new LifecycleEndpoint();
    private final JobconLanguageServer server;

    private LspConnection(OutputStream output, UserFolders folders) {
        Map<String, JsonRpcMethod> methods = new HashMap<>(ServiceEndpoints.getSupportedMethods(JobconClient.class));
        methods.putAll(ServiceEndpoints.getSupportedMethods(JobconLanguageServer.class));
        json = new MessageJsonHandler(methods);
        out = new StreamMessageConsumer(output, json);
        remote = new RemoteEndpoint(out, lifecycle);
        json.setMethodProvider(remote);
        JobconClient client = ServiceEndpoints.toServiceObject(remote, JobconClient.class);
        server = new JobconLanguageServer(new ServerContext(client, folders, this::post));
        lifecycle.serve(server, client);
    }

    /** Serves until {@code exit} or the end of the input, and returns whether {@code shutdown} came first. */
    public static boolean serve(InputStream input, OutputStream output, UserFolders folders) {
        LspConnection connection = new LspConnection(output, folders);
        DaemonThreads.start("jobcon-lsp-reader", () -> connection.read(new BufferedInputStream(input)));
        boolean wasShutDown = connection.lifecycle.ended().join();
        connection.post(connection.server::exit);
        connection.thread.shutdown();
        DaemonThreads.await(connection.thread, LifecycleEndpoint.GRACE_SECONDS);
        return wasShutDown;
    }

    private void post(Runnable task) {
        thread.execute(() -> {
            try {
                task.run();
            } catch (RuntimeException | Error bug) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), bug);
            }
        });
    }

    private void read(InputStream input) {
        try {
            StringBuilder line = new StringBuilder();
            int length = -1;
            boolean hasHeader = false;
            for (int next = input.read(); next >= 0; next = input.read()) {
                if (next != '\n') {
                    line.delete(0, line.length() > 2 * LONGEST_HEADER ? LONGEST_HEADER : 0);
                    line.append((char) next);
                    continue;
                }
                Matcher header = CONTENT_LENGTH.matcher(line);
                length = header.find() ? Integer.parseInt(header.group(1)) : length;
                if (!line.toString().isBlank()) {
                    hasHeader = true;
                } else if (hasHeader) {
                    String body = new String(input.readNBytes(Math.max(length, 0)), UTF_8);
                    post(() -> receive(body));
                    length = -1;
                    hasHeader = false;
                }
                line.setLength(0);
            }
        } catch (IOException closed) {
            // The same as the end of the input.
        } finally {
            post(lifecycle::end);
        }
    }

    private void receive(String body) {
        JsonElement parsed;
        try {
            parsed = STRICT.fromJson(body, JsonElement.class);
        } catch (JsonParseException malformed) {
            parsed = null;
        }
        if (parsed == null) {
            refuse(null, ResponseErrorCode.ParseError, "The message is not JSON, or has no Content-Length.");
        } else if (parsed instanceof JsonObject message) {
            dispatch(message, body);
        } else {
            refuse(null, ResponseErrorCode.InvalidRequest, "A message must be one JSON object.");
        }
    }

    private void dispatch(JsonObject message, String body) {
        JsonPrimitive id = message.get("id") instanceof JsonPrimitive given && !given.isBoolean() ? given : null;
        boolean isCall = message.get("method") instanceof JsonPrimitive method && method.isString();
        boolean isResponse = !message.has("method") && (message.has("result") || message.has("error"));
        if (!isResponse && (!isCall || (id == null && message.has("id")))) {
            refuse(id, ResponseErrorCode.InvalidRequest, "A request needs a method, and a number or string as its id.");
            return;
        }
        Message typed;
        try {
            typed = json.parseMessage(body);
        } catch (RuntimeException mistyped) {
            if (isCall && id != null) {
                refuse(id, ResponseErrorCode.InvalidParams, "The parameters do not have the types of this method.");
            }
            return;
        }
        remote.consume(typed);
    }

    private void refuse(@Nullable JsonPrimitive id, ResponseErrorCode code, String message) {
        ResponseMessage response = new ResponseMessage();
        if (id != null) {
            response.setRawId(id.isString() ? Either.forLeft(id.getAsString()) : Either.forRight(id.getAsNumber()));
        }
        response.setError(new ResponseError(code, message, null));
        out.consume(response);
    }
}
