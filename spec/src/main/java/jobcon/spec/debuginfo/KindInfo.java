package jobcon.spec.debuginfo;

import java.util.List;

/** A job kind's name, and the fields of its work area, those from {@code .use} included. */
public record KindInfo(int id, String name, List<Variable> fields) {
    public KindInfo {
        fields = List.copyOf(fields);
    }
}
