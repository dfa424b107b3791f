package jobcon.ide.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import jobcon.ide.kit.Hue;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.language.Highlighter;
import jobcon.ide.workspace.language.Token;

/** A page's code as HTML. It is no {@code pre}, where one long line would make the page too wide for its panel. */
final class Listing {
    private static final int INSTRUCTION_COLUMN = 8;

    private Listing() {}

    static String plain(String text) {
        return text.lines().map(Listing::spaced).collect(Collectors.joining("<br>"));
    }

    /** Each token is in the style class of its colour. */
    static String source(String text, int columns) {
        List<String> lines = new ArrayList<>();
        boolean inEnum = false;
        for (String line : text.lines().flatMap(each -> fit(each, columns).stream()).toList()) {
            lines.add(Highlighter.tokens(line, inEnum).stream()
                    .map(Listing::coloured)
                    .collect(Collectors.joining()));
            inEnum = Highlighter.inEnumAfter(line, inEnum);
        }
        return String.join("<br>", lines);
    }

    static String styleClass(Hue hue) {
        return "hue" + hue.name().toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** A comment that does not fit moves closer, or else onto lines above its code. The lines still assemble. */
    static List<String> fit(String line, int columns) {
        Optional<Token> comment = Highlighter.tokens(line, false).stream()
                .filter(token -> token.kind() == Token.Kind.COMMENT)
                .findFirst();
        if (line.length() <= columns || comment.isEmpty()) {
            return List.of(line);
        }
        String code = line.substring(0, comment.get().start()).stripTrailing();
        String closer = code + "  " + comment.get().text();
        if (!code.isEmpty() && closer.length() <= columns) {
            return List.of(closer);
        }
        boolean indented = line.startsWith(" ") || line.startsWith("@");
        String start = " ".repeat(indented ? INSTRUCTION_COLUMN : 0) + ";";
        List<String> lines = new ArrayList<>();
        StringBuilder filling = new StringBuilder(start);
        for (String word : comment.get().text().substring(1).strip().split(" +", -1)) {
            if (filling.length() > start.length() && filling.length() + 1 + word.length() > columns) {
                lines.add(filling.toString());
                filling.setLength(start.length());
            }
            filling.append(' ').append(word);
        }
        lines.add(filling.toString());
        if (!code.isEmpty()) {
            lines.add(code);
        }
        return lines;
    }

    private static String coloured(Token token) {
        Hue hue = Hue.of(token.kind());
        String text = token.start() > 0 && token.text().equals(" ") ? " " : spaced(token.text());
        return hue == Hue.TEXT ? text : "<span class=\"" + styleClass(hue) + "\">" + text + "</span>";
    }

    /** The last space of a run stays an ordinary one, where the line can break. */
    private static String spaced(String text) {
        return Widgets.escape(text).replaceAll("^ | (?= )", "&nbsp;");
    }
}
