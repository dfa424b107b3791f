package jobcon.lsp;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.ide.service.language.HoverInfo;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;

/** Renders help as plain text or Markdown. Text from a source file never becomes markup, except for its code spans. */
enum Markup {
    PLAIN,
    MARKDOWN;

    /** A code span, or else a character with a meaning in Markdown. An underscore inside a word has none. */
    private static final Pattern SPECIAL = Pattern.compile("(?<code>(?<!`)`[^`]+`(?!`))|[\\\\`*\\[\\]<>&|~]"
            + "|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[-+=#]|(?<=^\\d{1,9})[.)](?= |$)");

    MarkupContent of(HoverInfo hover) {
        String facts = hover.facts().stream()
                .map(fact -> this == PLAIN
                        ? fact.name() + ": " + fact.value()
                        : "**" + prose(fact.name()) + ":** " + prose(fact.value()))
                .collect(Collectors.joining(lineBreak()));
        return content(Stream.of(code(hover.title()), prose(hover.text()), facts)
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining("\n\n")));
    }

    MarkupContent ofComment(String comment) {
        return content(prose(comment));
    }

    private MarkupContent content(String value) {
        return new MarkupContent(this == PLAIN ? MarkupKind.PLAINTEXT : MarkupKind.MARKDOWN, value);
    }

    private String code(String text) {
        if (this == PLAIN) {
            return text;
        }
        String fence = "```";
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence + "jobcon\n" + text + "\n" + fence;
    }

    private String prose(String text) {
        return this == PLAIN ? text : text.lines().map(Markup::escape).collect(Collectors.joining(lineBreak()));
    }

    private String lineBreak() {
        return this == PLAIN ? "\n" : "  \n";
    }

    /** Indents become no-break spaces, which Markdown neither drops nor takes for a code block. */
    private static String escape(String line) {
        String text = line.stripLeading();
        return "\u00A0".repeat(line.length() - text.length())
                + SPECIAL.matcher(text).replaceAll(match -> match.group(1) != null ? "$0" : "\\\\$0");
    }
}
