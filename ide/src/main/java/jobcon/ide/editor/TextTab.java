package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Timer;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.editor.text.BufferSynchronizer;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.editor.text.CodeFolding;
import jobcon.ide.editor.text.DiagnosticScrollBar;
import jobcon.ide.editor.text.DiagnosticUnderlines;
import jobcon.ide.editor.text.EditorGutter;
import jobcon.ide.editor.text.EditorHighlighter;
import jobcon.ide.editor.text.EditorKeys;
import jobcon.ide.editor.text.InlineValuePainter;
import jobcon.ide.editor.text.SoundToolsTextAdapter;
import jobcon.ide.editor.text.TestMarks;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.RatioSplitPane;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.language.FoldRegion;
import jobcon.ide.service.language.GutterAnnotation;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.SourceOutline;
import jobcon.ide.service.text.TextRange;
import org.jspecify.annotations.Nullable;

/** The tab of a text buffer: banners, find bar, gutter and text area. */
final class TextTab extends BufferTab {
    private static final int PAUSE_MILLIS = 150;
    private static final double TEXT_SHARE = 0.3;

    private record Analysis(
            Map<Integer, GutterAnnotation> gutter, List<FoldRegion> folds, Set<Integer> tests, Set<Integer> inactive) {
        Analysis(LanguageService language, SourceDocument source) {
            this(
                    language.gutter(source),
                    FoldRegion.of(source),
                    SourceOutline.testLines(source),
                    language.inactiveLines(source));
        }
    }

    private final EditorContext context;
    private final CodeArea area;
    private final BufferSynchronizer synchronizer;
    private final DiagnosticUnderlines underlines;
    private final EditorHighlighter highlighter;
    private final EditorGutter gutter;
    private final TestMarks testMarks;
    private final CodeFolding folding;
    private final FindBar findBar;
    private final SignaturePopup signature;
    private final @Nullable CompletionPopup completion;
    private final @Nullable SoundToolsPanel soundTools;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> analyse());
    private int analysedLines;

    TextTab(EditorContext context, TextBuffer buffer, SaveController saving) {
        super(context, buffer, saving);
        this.context = context;
        area = new CodeArea(buffer.path(), buffer.text());
        area.setEditable(!buffer.isReadOnly());
        synchronizer = new BufferSynchronizer(area, buffer);
        underlines = new DiagnosticUnderlines(area);
        highlighter =
                new EditorHighlighter(area, underlines, line -> context.neverRan(TextRange.of(buffer.path(), line)));
        testMarks = new TestMarks(context.host(), area, line -> context.testPassed(TextRange.of(buffer.path(), line)));
        gutter = new EditorGutter(context.host(), area, underlines, highlighter, testMarks);
        folding = new CodeFolding(area);
        findBar = new FindBar(context, area, highlighter);
        completion = area.hasLanguage() ? new CompletionPopup(context, area) : null;
        signature = new SignaturePopup(context, area);
        soundTools = CodeArea.isMml(buffer.path())
                ? context.soundTools(buffer, new SoundToolsTextAdapter(area, highlighter))
                : null;
        new EditorMouseHandler(context, area, underlines).install();
        area.addOverlay(new InlineValuePainter(
                area,
                () -> context.values()
                        .map(values -> values.inline(buffer.path()))
                        .orElse(Map.of())));
        layOut();
        pause.setRepeats(false);
        Widgets.onEdit(area, () -> {
            // The gutter must not lag behind lines that have moved.
            pause.setInitialDelay(area.getLineCount() == analysedLines ? PAUSE_MILLIS : 0);
            pause.restart();
        });
        area.addCaretListener(event -> highlightCaretLine());
        showBuild();
    }

    private void layOut() {
        JScrollPane scroll = new JScrollPane(area) {
            @Override
            public void updateUI() {
                super.updateUI();
                EditorKeys.yieldToCommands(getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
            }
        };
        scroll.setBorder(BorderFactory.createEmptyBorder());
        scroll.setRowHeaderView(gutter);
        scroll.setVerticalScrollBar(new DiagnosticScrollBar(area, underlines));
        ThemeColor.PAPER.asBackground(scroll);
        JPanel body = new JPanel(new BorderLayout());
        add(body);
        body.add(findBar, BorderLayout.NORTH);
        body.add(
                soundTools == null
                        ? scroll
                        : new RatioSplitPane(
                                RatioSplitPane.VERTICAL_SPLIT, scroll, soundTools.component(), TEXT_SHARE));
    }

    @Override
    JComponent focusTarget() {
        return area;
    }

    CodeArea area() {
        return area;
    }

    Optional<SoundToolsPanel> soundTools() {
        return Optional.ofNullable(soundTools);
    }

    FindBar findBar() {
        return findBar;
    }

    TextRange caret() {
        return area.positions().placeOf(area.getCaretPosition());
    }

    /** Puts the caret at the start of a place, with the place selected. */
    void reveal(TextRange place) {
        int start = area.positions().offsetOf(place.line(), place.column());
        area.reveal(area.positions().offsetOf(place.line(), place.column() + place.length()), start);
    }

    void complete() {
        if (completion != null) {
            area.requestFocusInWindow();
            completion.open();
        }
    }

    void showSignature() {
        signature.open();
    }

    void showExecution(OptionalInt line) {
        highlighter.showExecution(line);
        highlightCaretLine();
        gutter.repaint();
    }

    private void highlightCaretLine() {
        area.setHighlightCurrentLine(highlighter.executionLine().orElse(0) != area.getCaretLineNumber() + 1);
    }

    /** Shows the diagnostics that come before the build is complete. */
    void showWhileTyping(List<Diagnostic> problems) {
        underlines.showWhileTyping(problems);
        repaint();
    }

    /** Shows the latest build's diagnostics and gutter data for this file. */
    void showBuild() {
        context.workspace()
                .builds()
                .latest()
                .filter(build -> build.isCurrent(buffer()))
                .ifPresent(build -> underlines.show(build.diagnostics()));
        repaint();
        analyse();
    }

    private void analyse() {
        if (!area.isAssembly()) {
            return;
        }
        Path file = file();
        String text = buffer().text();
        long version = buffer().version();
        LanguageService language = context.language();
        context.background().runLatest(this, () -> new Analysis(language, new SourceDocument(file, text)), found -> {
            if (version == buffer().version()) {
                analysedLines = area.getLineCount();
                testMarks.show(found.tests());
                gutter.show(found.gutter());
                folding.show(found.folds());
                area.dim(found.inactive());
            }
        });
    }

    void restyle() {
        area.restyle();
        gutter.revalidate();
        gutter.repaint();
        if (completion != null) {
            completion.close();
        }
    }

    @Override
    void close() {
        pause.stop();
        signature.close();
        soundTools().ifPresent(SoundToolsPanel::close);
        synchronizer.close();
        super.close();
        if (completion != null) {
            completion.close();
        }
    }
}
