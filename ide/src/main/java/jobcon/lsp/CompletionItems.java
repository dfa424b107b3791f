package jobcon.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.ide.service.language.Completions;
import jobcon.ide.service.text.TextChange;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Translates completions, and keeps the latest list so that a client can ask for an item's help later. */
final class CompletionItems {
    /** The best items carry their help at once, for clients that never resolve an item. */
    private static final int ITEMS_WITH_HELP = 10;

    /** The client asks again as more is typed, so the rest are never far away. */
    private static final int MAX_ITEMS = 1000;

    private final ServerContext context;
    private Map<String, Completions.Choice> latest = Map.of();

    CompletionItems(ServerContext context) {
        this.context = context;
    }

    /** The list is marked incomplete, because the service ranks and offers differently as more is typed. */
    CompletionList at(Document document, int caret) {
        Completions found = document.language().complete(document.source(), caret);
        Map<String, Optional<TextChange>> includes = new HashMap<>();
        List<CompletionItem> items = new ArrayList<>();
        latest = new HashMap<>();
        for (Completions.Choice choice :
                found.choices().stream().limit(MAX_ITEMS).toList()) {
            latest.put(choice.text(), choice);
            CompletionItem item = new CompletionItem(choice.text());
            item.setKind(kind(choice.kind()));
            item.setDetail(choice.detail());
            item.setFilterText(choice.text());
            item.setSortText(sortText(items.size()));
            TextEdit edit = new TextEdit(document.range(found.start(), caret), choice.text());
            item.setTextEdit(Either.forLeft(edit));
            choice.include()
                    .flatMap(include -> includes.computeIfAbsent(
                            include,
                            key -> found.accept(choice, document.source(), caret).changes().stream()
                                    .skip(1)
                                    .findFirst()))
                    .ifPresent(include -> addInclude(item, edit, WorkspaceEdits.of(context, document, include)));
            items.add(items.size() < ITEMS_WITH_HELP ? resolve(item) : item);
        }
        return new CompletionList(true, items);
    }

    CompletionItem resolve(CompletionItem item) {
        Completions.Choice choice = latest.get(item.getLabel());
        if (choice != null) {
            Markup markup = context.features().completionMarkup();
            MarkupContent help = markup.of(choice.help().get());
            item.setDocumentation(markup == Markup.PLAIN ? Either.forLeft(help.getValue()) : Either.forRight(help));
        }
        return item;
    }

    /** Clients compare these as text, so all have the same number of digits. */
    private static String sortText(int index) {
        return Integer.toString(MAX_ITEMS + index);
    }

    /** The protocol forbids an additional edit at the position of the main one. */
    private static void addInclude(CompletionItem item, TextEdit edit, TextEdit include) {
        if (include.getRange().getStart().equals(edit.getRange().getStart())) {
            edit.setNewText(include.getNewText() + edit.getNewText());
        } else {
            item.setAdditionalTextEdits(List.of(include));
        }
    }

    private CompletionItemKind kind(Completions.Kind kind) {
        boolean all = context.features().allCompletionKinds();
        return switch (kind) {
            case INSTRUCTION, DIRECTIVE, KEYWORD -> CompletionItemKind.Keyword;
            case REGISTER, VARIABLE -> CompletionItemKind.Variable;
            case CONSTANT -> all ? CompletionItemKind.Constant : CompletionItemKind.Value;
            case FIELD -> CompletionItemKind.Field;
            case TYPE -> all ? CompletionItemKind.Struct : CompletionItemKind.Class;
            case LABEL -> CompletionItemKind.Reference;
            case PROC, MACRO, FUNCTION -> CompletionItemKind.Function;
            case JOB -> CompletionItemKind.Class;
            case ASSET -> CompletionItemKind.Value;
            case FILE -> CompletionItemKind.File;
        };
    }
}
