package jobcon.dap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.DaemonThreads;

/** A client that speaks raw JSON to an adapter over pipes. */
final class DapClient implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 60;

    private final BlockingQueue<JsonObject> incoming = new LinkedBlockingQueue<>();
    private final List<JsonObject> unclaimed = new ArrayList<>();
    private final StringBuilder output = new StringBuilder();
    private final OutputStream requests;
    private final CompletableFuture<?> ended;
    private int seq;

    /** Starts an adapter in this process, with the user's folders under {@code home}. */
    DapClient(Path home) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        UserFolders folders = new UserFolders(home.resolve("settings"), home.resolve("data"));
        requests = Channels.newOutputStream(in.sink());
        ended = CompletableFuture.runAsync(
                () -> DebugAdapterServer.serve(
                        Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()), folders),
                DapClient::inBackground);
        inBackground(() -> read(Channels.newInputStream(out.source())));
    }

    DapClient(Process adapter) {
        requests = adapter.getOutputStream();
        ended = adapter.onExit();
        inBackground(() -> read(adapter.getInputStream()));
    }

    private static void inBackground(Runnable work) {
        DaemonThreads.factory("dap-test").newThread(work).start();
    }

    /** Anything but a well-formed message ends the reading, which fails the test. */
    private void read(InputStream stream) {
        try (InputStream in = new BufferedInputStream(stream)) {
            StringBuilder header = new StringBuilder();
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
                    int length = Integer.parseInt(
                            header.toString().replace("Content-Length:", "").strip());
                    incoming.add(JsonParser.parseString(new String(in.readNBytes(length), UTF_8))
                            .getAsJsonObject());
                    header.setLength(0);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Initializes, launches, sets breakpoints on lines of a file, and lets the game run. */
    void launch(Map<String, ?> arguments, Path file, int... lines) {
        request("initialize", Map.of("adapterID", "jobcon"));
        request("launch", arguments);
        event("initialized");
        setBreakpoints(
                file,
                Arrays.stream(lines).mapToObj(line -> Map.of("line", line)).toList());
        request("configurationDone", Map.of());
    }

    JsonArray setBreakpoints(Path file, List<?> breakpoints) {
        return request("setBreakpoints", Map.of("source", Map.of("path", file), "breakpoints", breakpoints))
                .getAsJsonArray("breakpoints");
    }

    /** Returns the body of the reply, which must be a success. */
    JsonObject request(String command, Object arguments) {
        JsonObject reply = exchange(command, arguments);
        assertThat(reply.get("success").getAsBoolean()).as("%s", reply).isTrue();
        return bodyOf(reply);
    }

    /** Returns the message of the reply, which must be a failure. */
    String failure(String command, Object arguments) {
        JsonObject reply = exchange(command, arguments);
        assertThat(reply.get("success").getAsBoolean()).as("%s", reply).isFalse();
        return reply.get("message").getAsString();
    }

    /** Returns the body of the oldest event of a type that has not been returned yet. */
    JsonObject event(String type) {
        return bodyOf(take(type, message -> new JsonPrimitive(type).equals(message.get("event"))));
    }

    JsonObject topFrame(JsonObject stop) {
        return request("stackTrace", Map.of("threadId", stop.get("threadId")))
                .getAsJsonArray("stackFrames")
                .get(0)
                .getAsJsonObject();
    }

    /** The text of all output events so far. */
    String output() {
        return output.toString();
    }

    void awaitOutput(String text) {
        while (output.indexOf(text) < 0) {
            event("output");
        }
    }

    void send(String json) {
        try {
            requests.write(("Content-Length: " + json.getBytes(UTF_8).length + "\r\n\r\n" + json).getBytes(UTF_8));
            requests.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private JsonObject exchange(String command, Object arguments) {
        JsonPrimitive number = new JsonPrimitive(++seq);
        send(new GsonBuilder()
                .registerTypeHierarchyAdapter(
                        Path.class, (JsonSerializer<Path>) (path, type, context) -> new JsonPrimitive(path.toString()))
                .create()
                .toJson(Map.of("seq", seq, "type", "request", "command", command, "arguments", arguments)));
        return take(command, message -> number.equals(message.get("request_seq")));
    }

    private JsonObject take(String what, Predicate<JsonObject> wanted) {
        for (int i = 0; ; i++) {
            if (i == unclaimed.size()) {
                unclaimed.add(receive(what));
            }
            if (wanted.test(unclaimed.get(i))) {
                return unclaimed.remove(i);
            }
        }
    }

    private JsonObject receive(String what) {
        try {
            JsonObject message = incoming.poll(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            if (message == null) {
                throw new AssertionError("No " + what + " among " + unclaimed);
            }
            if (new JsonPrimitive("output").equals(message.get("event"))) {
                output.append(bodyOf(message).get("output").getAsString());
            }
            return message;
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    private static JsonObject bodyOf(JsonObject message) {
        return message.get("body") instanceof JsonObject body ? body : new JsonObject();
    }

    /** Closes the adapter's input, and waits for it to end. */
    @Override
    public void close() throws IOException {
        requests.close();
        ended.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }
}
