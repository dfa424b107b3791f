package jobcon.ide.editor;

import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.fix.QuickFix;

/** Offers the quick fixes of the caret's line in a menu, with the first selected. */
final class QuickFixMenu {
    private final EditorContext context;
    private final UndoableEdits edits;

    QuickFixMenu(EditorContext context, UndoableEdits edits) {
        this.context = context;
        this.edits = edits;
    }

    void open(CodeArea area) {
        String text = area.text();
        int caret = area.getCaretPosition();
        context.whenBuilt(() -> {
            List<Diagnostic> diagnostics = context.workspace()
                    .builds()
                    .latest()
                    .map(ProjectBuild::diagnostics)
                    .orElse(List.of());
            SourceDocument source = new SourceDocument(area.file(), text);
            context.background().runLatest(this, () -> QuickFix.at(source, caret, diagnostics), fixes -> {
                if (area.isShowing() && caret == area.getCaretPosition() && text.equals(area.text())) {
                    show(area, fixes);
                }
            });
        });
    }

    private void show(CodeArea area, List<QuickFix> fixes) {
        if (fixes.isEmpty()) {
            context.host().notice("There is no quick fix for this line.");
            return;
        }
        JPopupMenu menu = new JPopupMenu();
        menu.setName("quickFixes");
        for (QuickFix fix : fixes) {
            JMenuItem item = new JMenuItem();
            item.putClientProperty("html.disable", true);
            item.setText(fix.title());
            item.addActionListener(event -> edits.apply("Quick Fix", fix.edits()));
            menu.add(item);
        }
        area.reveal(area.getCaretPosition(), area.getCaretPosition());
        area.positions().boundsOf(area.getCaretPosition()).ifPresent(caret -> {
            menu.show(area, caret.x, caret.y + caret.height);
            MenuSelectionManager.defaultManager().setSelectedPath(new MenuElement[] {menu, menu.getSubElements()[0]});
        });
    }
}
