package jobcon.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jobcon.ide.service.language.GutterAnnotation;
import jobcon.ide.service.language.SourceDocument;
import jobcon.spec.machine.MemoryMap;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/**
 * Shows the gutter's facts at the ends of lines. Only two kinds of line get a hint: one that may yield, and one that
 * starts with another stack depth than the line above.
 */
final class InlayHints {
    /** A line that says so itself needs no "yields". */
    private static final Pattern PLAIN_YIELD = Pattern.compile("(?i)\\s*(\\S+:\\s*)?yield\\b");

    private InlayHints() {}

    static List<InlayHint> in(Document document, Range range) {
        SourceDocument source = document.source();
        int start = document.offset(range.getStart());
        int end = document.offset(range.getEnd());
        List<InlayHint> hints = new ArrayList<>();
        int above = 0;
        for (var annotated : new TreeMap<>(document.language().gutter(source)).entrySet()) {
            int line = annotated.getKey();
            GutterAnnotation facts = annotated.getValue();
            String label = label(facts, above, source.line(line));
            above = facts.depth().orElse(above);
            int offset = source.start(line) + source.line(line).length();
            if (!label.isEmpty() && start <= offset && source.start(line) <= end) {
                InlayHint hint = new InlayHint(document.position(offset), Either.forLeft(label));
                hint.setPaddingLeft(true);
                hint.setTooltip(facts.describe());
                hints.add(hint);
            }
        }
        return hints;
    }

    private static String label(GutterAnnotation facts, int above, String line) {
        List<String> parts = new ArrayList<>();
        facts.depth().ifPresent(depth -> {
            if (depth != above || (depth > 0 && facts.mayYield())) {
                parts.add("stack " + depth + (facts.onJobStack() ? "/" + MemoryMap.JOB_STACK_SIZE : ""));
            }
        });
        if (facts.mayYield() && !PLAIN_YIELD.matcher(line).lookingAt()) {
            parts.add("yields");
        }
        return String.join(", ", parts);
    }
}
