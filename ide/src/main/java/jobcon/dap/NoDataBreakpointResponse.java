package jobcon.dap;

import com.google.gson.TypeAdapter;
import com.google.gson.annotations.JsonAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;

/** Says why a value cannot be watched. The protocol requires {@code "dataId": null}, which LSP4J would leave out. */
@JsonAdapter(NoDataBreakpointResponse.Serializer.class)
final class NoDataBreakpointResponse extends DataBreakpointInfoResponse {
    NoDataBreakpointResponse(String reason) {
        setDescription(reason);
    }

    static final class Serializer extends TypeAdapter<NoDataBreakpointResponse> {
        @Override
        public void write(JsonWriter out, NoDataBreakpointResponse response) throws IOException {
            boolean serializeNulls = out.getSerializeNulls();
            out.setSerializeNulls(true);
            out.beginObject();
            out.name("dataId").nullValue();
            out.name("description").value(response.getDescription());
            out.endObject();
            out.setSerializeNulls(serializeNulls);
        }

        @Override
        public NoDataBreakpointResponse read(JsonReader in) {
            throw new UnsupportedOperationException("An adapter only sends this response.");
        }
    }
}
