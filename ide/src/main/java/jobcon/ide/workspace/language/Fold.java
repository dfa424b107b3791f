package jobcon.ide.workspace.language;

import java.util.List;

/** Lines that can be folded under the first of them. */
public record Fold(int firstLine, int lastLine, boolean comment, List<Fold> children) {
    public static List<Fold> of(Source source) {
        return List.of();
    }
}
