package jobcon.dap;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.CompletionItemType;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;

/** Completes the name before the caret in the debug console. */
final class ConsoleCompletions {
    /** An optional owner such as {@code fleet[2]} and its dot, then the start of a name. */
    private static final Pattern BEFORE_CARET =
            Pattern.compile("(?:(?<!\\w)(\\w++(?:\\[[^\\[\\]]*+]|\\.\\w++)*)\\.)?(\\w*+)$");

    /** No expression is longer than this. */
    private static final int LOOK_BACK = 200;

    private ConsoleCompletions() {}

    static CompletionsResponse of(AdapterContext context, CompletionsArguments arguments) {
        ClientConventions conventions = context.conventions();
        String[] lines = RequestFailure.required(arguments.getText(), "text").split("\\R", -1);
        int number = arguments.getLine() == null ? 1 : conventions.fromClientLine(arguments.getLine());
        String line = lines[Math.max(0, Math.min(number - 1, lines.length - 1))];
        int caret = Math.max(0, Math.min(conventions.fromClientColumn(arguments.getColumn()) - 1, line.length()));
        Matcher typed = BEFORE_CARET.matcher(line).region(Math.max(0, caret - LOOK_BACK), caret);
        List<CompletionItem> items = new ArrayList<>();
        if (typed.find()) {
            String owner = Objects.requireNonNullElse(typed.group(1), "");
            String start = typed.group(2);
            for (String name : InspectedFrame.of(context, arguments.getFrameId())
                    .evaluator()
                    .namesAfter(owner)) {
                if (name.regionMatches(true, 0, start, 0, start.length())) {
                    CompletionItem item = new CompletionItem();
                    item.setLabel(name);
                    item.setType(owner.isEmpty() ? CompletionItemType.VARIABLE : CompletionItemType.FIELD);
                    item.setStart(conventions.toClientColumn(typed.start(2) + 1));
                    item.setLength(start.length());
                    items.add(item);
                }
            }
        }
        CompletionsResponse response = new CompletionsResponse();
        response.setTargets(items.toArray(CompletionItem[]::new));
        return response;
    }
}
