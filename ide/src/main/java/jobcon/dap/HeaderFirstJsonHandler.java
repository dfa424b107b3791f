package jobcon.dap;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.Reader;
import java.io.StringReader;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.debug.json.DebugMessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.Message;

/** Parses a request's arguments last. LSP4J can reply to malformed arguments only if it has read the other members. */
final class HeaderFirstJsonHandler extends DebugMessageJsonHandler {
    HeaderFirstJsonHandler(Map<String, JsonRpcMethod> methods) {
        super(methods);
    }

    @Override
    public Message parseMessage(Reader input) {
        JsonElement message = JsonParser.parseReader(input);
        if (message instanceof JsonObject members && members.has("arguments")) {
            members.add("arguments", members.remove("arguments"));
        }
        return super.parseMessage(new StringReader(message.toString()));
    }
}
