package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JEditorPane;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.JWindow;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Rehearsal;
import jobcon.ide.service.language.Hover;
import jobcon.ide.service.language.Language;
import jobcon.ide.service.language.Source;
import jobcon.ide.service.language.Typing;

/** Warms up the classes and JIT code that the first keystrokes need, using a scratch text. */
final class TypingRehearsal {
    private static final Path FILE = Path.of("rehearsal.asm").toAbsolutePath();
    private static final String TEXT = ".var score: word\n.proc count\n@again: add a, [score] ; more\nmov a, [sc";

    /** Enough for the JVM to compile the loops that go through a whole file. */
    private static final int COPIES = 4000;

    private TypingRehearsal() {}

    static void addTo(Rehearsal rehearsal, Context context) {
        rehearsal.add(() -> {
            CodeArea area = new CodeArea(FILE, TEXT, new AsmTokenMaker());
            area.setCaretPosition(TEXT.length());
            rehearsal.add(area::enter);
            rehearsal.add(() -> area.replaceSelection("m"));
        });
        context.background().run(TypingRehearsal::askLanguage, helps -> {
            JEditorPane pane = new JEditorPane();
            rehearsal.add(() -> pane.setContentType("text/html"));
            for (Hover help : helps) {
                rehearsal.add(() -> pane.setText(Tips.html(List.of(Tips.of(help)))));
                rehearsal.addShowing(pane);
            }
            rehearsal.add(() -> packUnseen(pane, context.host().window()));
        });
    }

    /** Lays out a hidden window like the completion popup's list and help windows. */
    private static void packUnseen(JEditorPane help, Window owner) {
        JToolBar bar = new JToolBar();
        bar.add(new JButton(Icons.BACK));
        JWindow window = new JWindow(owner);
        window.setFocusableWindowState(false);
        window.add(new JScrollPane(help));
        window.add(new JScrollPane(new JList<>(new String[] {"mov"})), BorderLayout.WEST);
        window.add(bar, BorderLayout.SOUTH);
        window.pack();
        window.dispose();
    }

    /** Exercises the language service, and returns the help for a variable and for an instruction. */
    private static List<Hover> askLanguage() {
        Source source = new Source(FILE, TEXT);
        int afterMnemonic = TEXT.lastIndexOf(" a,");
        String longText = TEXT + ("\n.end\n" + TEXT).repeat(COPIES);
        for (int caret : List.of(afterMnemonic, TEXT.indexOf('\n'), TEXT.lastIndexOf('\n'), TEXT.length())) {
            Typing.enter(new Source(FILE, longText), caret);
            Typing.character(new Source(FILE, longText), caret, ' ');
        }
        return Stream.of(TEXT.length(), afterMnemonic)
                .flatMap(caret -> Language.UNBUILT.complete(source, caret).choices().stream()
                        .limit(1))
                .map(choice -> choice.help().get())
                .toList();
    }
}
