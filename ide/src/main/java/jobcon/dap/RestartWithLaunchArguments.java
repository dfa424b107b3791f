package jobcon.dap;

import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.annotations.JsonAdapter;
import java.lang.reflect.Type;
import java.util.Map;
import org.eclipse.lsp4j.debug.RestartArguments;

/** The arguments of {@code restart}, with the adapter's own launch options, which LSP4J's class would drop. */
@JsonAdapter(RestartWithLaunchArguments.Deserializer.class)
final class RestartWithLaunchArguments extends RestartArguments {
    private final Map<String, Object> launch;

    private RestartWithLaunchArguments(Map<String, Object> launch) {
        this.launch = launch;
    }

    /** Empty if the client sent no launch configuration. */
    Map<String, Object> launch() {
        return launch;
    }

    static final class Deserializer implements JsonDeserializer<RestartWithLaunchArguments> {
        @Override
        public RestartWithLaunchArguments deserialize(JsonElement json, Type type, JsonDeserializationContext context) {
            return new RestartWithLaunchArguments(
                    json instanceof JsonObject members && members.get("arguments") instanceof JsonObject launch
                            ? context.deserialize(launch, Map.class)
                            : Map.of());
        }
    }
}
