package jobcon.ide.editor.text;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.util.Set;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import org.fife.ui.rsyntaxtextarea.Token;

/** A code area's font and colours: the theme's, dimmed on lines that are not assembled. */
final class CodeAreaStyle {
    /** How much of its own colour a dimmed token keeps. */
    private static final float DIMMED_SHARE = 0.5f;

    private final CodeArea area;
    private Set<Integer> dimmedLines = Set.of();

    CodeAreaStyle(CodeArea area) {
        this.area = area;
    }

    /** Applies the current theme with a given font. */
    void apply(Font font) {
        if (!font.equals(area.getFont())) {
            area.setFont(new Font(font.getAttributes()));
        }
        area.setSyntaxScheme(AsmTokenMaker.scheme(font));
        area.setBackground(ThemeColor.PAPER.color());
        area.setForeground(ThemeColor.TEXT.color());
        area.setCaretColor(ThemeColor.TEXT.color());
        area.setSelectionColor(ThemeColor.SELECTION.color());
        area.setCurrentLineHighlightColor(ThemeColor.CURRENT_LINE.color());
        area.setMatchedBracketBGColor(ThemeColor.OCCURRENCE.color());
        area.setMatchedBracketBorderColor(ThemeColor.FAINT.color());
        area.setHyperlinkForeground(ThemeColor.LINK.color());
        area.setMargin(new Insets(Theme.scale(4), Theme.scale(4), Theme.scale(4), Theme.scale(4)));
    }

    void dim(Set<Integer> lines) {
        if (!lines.equals(dimmedLines)) {
            dimmedLines = lines;
            area.repaint();
        }
    }

    /** The colour to draw a token in, given that of its syntax style. */
    Color colorOf(Token token, Color color) {
        return !dimmedLines.isEmpty() && dimmedLines.contains(area.positions().lineAt(token.getOffset()))
                ? ColorFunctions.mix(color, area.getBackground(), DIMMED_SHARE)
                : color;
    }
}
