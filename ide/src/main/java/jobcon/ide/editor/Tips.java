package jobcon.ide.editor;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.ide.service.language.Hover;

/** Builds the HTML of tool tips and completion help. All text from a source file is escaped. */
final class Tips {
    /** Swing does not wrap a tool tip by itself. */
    private static final int COLUMNS = 84;

    private static final int MOST_NOTES = 8;

    private Tips() {}

    static String html(List<String> parts) {
        return "<html><div style='margin:" + Theme.scale(3) + "pt'>"
                + String.join(gap() + "<hr size=1 noshade color='" + ThemeColor.BORDER.css() + "'>", parts) + "</div>";
    }

    static String of(Hover hover) {
        StringBuilder html = new StringBuilder(
                        "<div style=\"font-family:'" + Fonts.mono().getFamily() + "'\"><b>")
                .append(text(hover.title()))
                .append("</b></div>");
        if (!hover.text().isBlank()) {
            html.append(gap()).append("<div>").append(text(hover.text())).append("</div>");
        }
        if (!hover.facts().isEmpty()) {
            html.append(gap()).append("<table cellspacing=0 cellpadding=0>");
            for (Hover.Fact fact : hover.facts()) {
                html.append("<tr><td valign=top nowrap>")
                        .append(colored(ThemeColor.DIM, text(fact.name()) + "&nbsp;&nbsp;&nbsp;"))
                        .append("</td><td>")
                        .append(text(fact.value()))
                        .append("</td></tr>");
            }
            html.append("</table>");
        }
        return html.toString();
    }

    static String of(Diagnostic problem) {
        String severity = problem.severity().name().toLowerCase(Locale.ROOT);
        StringBuilder html = new StringBuilder("<div>")
                .append(colored(Squiggles.hue(problem), "<b>" + severity + ":</b> "))
                .append(text(problem.message()))
                .append(colored(ThemeColor.DIM, " [" + text(problem.code()) + "]"))
                .append("</div>");
        for (Diagnostic.Note note : problem.notes().stream().limit(MOST_NOTES).toList()) {
            html.append("<div>&nbsp;&nbsp;")
                    .append(colored(ThemeColor.DIM, text(note.location().brief()) + "&nbsp;&nbsp;"))
                    .append(text(note.message()))
                    .append("</div>");
        }
        if (problem.notes().size() > MOST_NOTES) {
            html.append(colored(ThemeColor.DIM, "&nbsp;&nbsp;The Problems panel has the rest of the path."));
        }
        String help = problem.help();
        if (help != null) {
            html.append(gap()).append("<div>" + colored(ThemeColor.LINK, "<b>help:</b> ") + text(help) + "</div>");
        }
        return html.toString();
    }

    /** Plain text, with its lines and runs of spaces kept, and long lines broken. */
    static String text(String plain) {
        return plain.lines()
                .map(line -> line.length() <= COLUMNS
                        ? line
                        : line.replaceAll("(.{1," + COLUMNS + "})(?: +|$)", "$1\n")
                                .stripTrailing())
                .flatMap(line -> Stream.of(line.split("\n", -1)))
                .map(line -> Widgets.escape(line).replaceAll("(?<=^| ) ", "&nbsp;"))
                .collect(Collectors.joining("<br>"));
    }

    private static String colored(ThemeColor hue, String html) {
        return "<font color='" + hue.css() + "'>" + html + "</font>";
    }

    private static String gap() {
        return "<div style='font-size:" + Theme.scale(3) + "pt'></div>";
    }
}
