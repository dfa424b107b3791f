package jobcon.spec.debuginfo;

import java.util.List;

/** A job kind's name, and the fields of its work area, those from {@code .use} included. */
public record JobKindInfo(int id, String name, List<VariableInfo> fields) {
    public JobKindInfo {
        fields = List.copyOf(fields);
    }
}
