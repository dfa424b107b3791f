package jobcon.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jobcon.ChildJvm;
import jobcon.cli.Main;
import jobcon.spec.file.UserFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LspConnectionTest {
    private static final String INITIALIZE = request(1, "initialize", "{\"capabilities\":{}}");
    private static final String EXIT = frame("{\"jsonrpc\":\"2.0\",\"method\":\"exit\"}");

    @TempDir
    Path home;

    @Test
    void theCommandAnswersEachMalformedMessageAndWritesOnlyTheProtocol() throws IOException, InterruptedException {
        ProcessBuilder command = ChildJvm.of(List.of(), Main.class, "lsp", "--stdio");
        command.environment().put("JOBCON_HOME", home.toString());
        Process server = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try (OutputStream in = server.getOutputStream()) {
            in.write(String.join(
                            "",
                            request(0, "textDocument/hover", "{}"),
                            INITIALIZE,
                            frame("{\"id\":2,"),
                            frame("[]"),
                            frame("{\"jsonrpc\":\"2.0\",\"id\":\"é\"}"),
                            request(3, "no/such", "{}"),
                            request(4, "textDocument/hover", "{\"position\":\"here\"}"),
                            request(5, "textDocument/hover", "{}"),
                            request(6, "textDocument/hover", "null"),
                            request(7, "textDocument/moniker", "{\"textDocument\":{\"uri\":\"a:b\"},\"position\":{}}"),
                            frame("{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\",\"params\":{}}"),
                            "Content-Length: many\r\n\r\n{}",
                            INITIALIZE,
                            request(8, "shutdown", "null"),
                            request(9, "textDocument/hover", "{}"),
                            EXIT)
                    .getBytes(UTF_8));
            in.flush();
            assertEquals(
                    List.of(
                            "0 -32002",
                            "1 ok",
                            "null -32700",
                            "null -32600",
                            "\"é\" -32600",
                            "3 -32601",
                            "4 -32602",
                            "5 -32602",
                            "6 -32602",
                            "7 -32601",
                            "window/logMessage",
                            "null -32700",
                            "1 -32600",
                            "8 ok",
                            "9 -32600"),
                    replies(server.getInputStream()));
            assertEquals(0, server.waitFor());
        } finally {
            server.destroy();
        }
    }

    @Test
    void anEndWithoutShutdownIsAFailure() {
        assertFalse(serve(INITIALIZE + EXIT));
        assertFalse(serve(INITIALIZE));
        assertTrue(serve(INITIALIZE + request(2, "shutdown", "null")));
    }

    private boolean serve(String input) {
        return LspConnection.serve(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                OutputStream.nullOutputStream(),
                new UserFolders(home, home));
    }

    /** Each reply's id and error code, or a notification's method. Anything that is not a framed message fails the test. */
    private static List<String> replies(InputStream output) throws IOException {
        List<String> replies = new ArrayList<>();
        StringBuilder header = new StringBuilder();
        for (int next = output.read(); next >= 0; next = output.read()) {
            header.append((char) next);
            Matcher complete = Pattern.compile("Content-Length: (\\d+)\r\n\r\n").matcher(header);
            if (complete.matches()) {
                String body = new String(output.readNBytes(Integer.parseInt(complete.group(1))), UTF_8);
                JsonObject reply = JsonParser.parseString(body).getAsJsonObject();
                replies.add(
                        reply.has("method")
                                ? reply.get("method").getAsString()
                                : reply.get("id") + " "
                                        + (reply.has("result")
                                                ? "ok"
                                                : reply.getAsJsonObject("error").get("code")));
                header.setLength(0);
            }
        }
        assertEquals("", header.toString());
        return replies;
    }

    private static String request(int id, String method, String params) {
        return frame("{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"method\":\"" + method + "\",\"params\":" + params + "}");
    }

    private static String frame(String body) {
        return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
    }
}
