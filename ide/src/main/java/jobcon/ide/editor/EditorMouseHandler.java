package jobcon.ide.editor;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.event.HyperlinkEvent;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.editor.text.DiagnosticUnderlines;
import jobcon.ide.editor.text.ToolTipHtml;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.text.TextRange;
import org.fife.ui.rsyntaxtextarea.LinkGeneratorResult;
import org.jspecify.annotations.Nullable;

/** Handles the mouse over the text: tool tips, Ctrl+click, and the context menu. */
final class EditorMouseHandler extends MouseAdapter {
    private static final List<List<MenuCommand>> MENU = List.of(
            List.of(MenuCommand.QUICK_FIX),
            List.of(MenuCommand.GO_TO_DEFINITION, MenuCommand.FIND_USES, MenuCommand.WHO_WROTE, MenuCommand.RENAME),
            List.of(MenuCommand.CUT, MenuCommand.COPY, MenuCommand.PASTE),
            List.of(MenuCommand.TOGGLE_COMMENT, MenuCommand.FORMAT),
            List.of(MenuCommand.TOGGLE_BREAKPOINT, MenuCommand.EDIT_BREAKPOINT, MenuCommand.RUN_TO_CURSOR),
            List.of(MenuCommand.MANUAL));

    private final EditorContext context;
    private final CodeArea area;
    private final DiagnosticUnderlines underlines;

    EditorMouseHandler(EditorContext context, CodeArea area, DiagnosticUnderlines underlines) {
        this.context = context;
        this.area = area;
        this.underlines = underlines;
    }

    void install() {
        area.addMouseListener(this);
        area.setToolTipSupplier((owner, event) -> tip(event.getPoint()));
        ToolTipManager.sharedInstance().registerComponent(area);
        area.addCaretListener(event -> hideTip());
        area.setLinkGenerator((owner, offset) -> underline(offset));
    }

    private @Nullable String tip(Point point) {
        List<String> parts = new ArrayList<>();
        area.positions().characterAt(point).ifPresent(offset -> {
            underlines.at(offset).forEach(problem -> parts.add(ToolTipHtml.of(problem)));
            if (area.hasLanguage()) {
                context.values()
                        .flatMap(values -> values.hover(area.positions().placeOf(offset)))
                        .map(ToolTipHtml::of)
                        .ifPresent(parts::add);
                context.language()
                        .hover(area.source(), offset)
                        .map(ToolTipHtml::of)
                        .ifPresent(parts::add);
            }
        });
        return parts.isEmpty() ? null : ToolTipHtml.html(parts);
    }

    /** Swing hides a tool tip only on mouse events, so it would cover what is being typed. */
    private void hideTip() {
        if (area.isFocusOwner()) {
            ToolTipManager.sharedInstance()
                    .mousePressed(new MouseEvent(area, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 1, false));
        }
    }

    private Optional<TextRange> definition(int offset) {
        return area.isAssembly() ? context.language().definition(area.source(), offset) : Optional.empty();
    }

    /** RSyntaxTextArea's links serve only to underline, because they miss a click if the mouse has not moved since Ctrl was pressed. */
    private @Nullable LinkGeneratorResult underline(int offset) {
        var token = area.modelToToken(offset);
        if (token == null || definition(offset).isEmpty()) {
            return null;
        }
        int start = token.getOffset();
        return new LinkGeneratorResult() {
            @Override
            public @Nullable HyperlinkEvent execute() {
                return null;
            }

            @Override
            public int getSourceOffset() {
                return start;
            }
        };
    }

    @Override
    public void mouseClicked(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)
                && (event.getModifiersEx() & area.getToolkit().getMenuShortcutKeyMaskEx()) != 0) {
            area.positions()
                    .characterAt(event.getPoint())
                    .ifPresent(offset -> definition(offset).ifPresent(context.host()::goTo));
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        offerMenu(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        offerMenu(event);
    }

    private void offerMenu(MouseEvent event) {
        if (!event.isPopupTrigger()) {
            return;
        }
        int offset = area.viewToModel2D(event.getPoint());
        if (offset < area.getSelectionStart() || offset > area.getSelectionEnd()) {
            area.setCaretPosition(offset);
        }
        area.requestFocusInWindow();
        JPopupMenu menu = new JPopupMenu();
        for (List<MenuCommand> section : MENU) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            section.forEach(command -> menu.add(context.host().commands().action(command)));
        }
        menu.show(area, event.getX(), event.getY());
    }
}
