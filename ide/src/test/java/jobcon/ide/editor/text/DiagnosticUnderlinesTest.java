package jobcon.ide.editor.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.List;
import javax.swing.SwingUtilities;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.ide.kit.theme.Theme;
import org.junit.jupiter.api.Test;

class DiagnosticUnderlinesTest {
    private static final Path FILE = Path.of("main.asm").toAbsolutePath();

    @Test
    void whileTypingTheCaretsLineOnlyLosesItsMarks() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; use xvfb-run");
        SwingUtilities.invokeAndWait(() -> {
            Theme.install(true);
            CodeArea area = new CodeArea(FILE, "A1 = (\nA2 = (\n");
            DiagnosticUnderlines underlines = new DiagnosticUnderlines(area);

            underlines.showWhileTyping(problems(area));
            assertThat(underlines.onLine(1)).isEmpty();
            assertThat(underlines.onLine(2)).isNotEmpty();

            underlines.show(problems(area));
            underlines.showWhileTyping(problems(area));
            assertThat(underlines.onLine(1)).isNotEmpty();

            area.replaceRange("1", 5, 6);
            area.setCaretPosition(6);
            underlines.showWhileTyping(problems(area));
            assertThat(underlines.onLine(1)).isEmpty();
        });
    }

    private static List<Diagnostic> problems(CodeArea area) {
        Sources text = (file, limit) -> area.getText().getBytes(UTF_8);
        return new Assembler()
                .assemble(FILE, text, Options.DEFAULT).diagnostics().stream()
                        .filter(problem -> problem.code().equals("syntax"))
                        .toList();
    }
}
