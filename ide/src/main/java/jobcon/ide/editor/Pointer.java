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
import jobcon.ide.kit.Command;
import jobcon.ide.workspace.Place;
import org.fife.ui.rsyntaxtextarea.LinkGeneratorResult;
import org.jspecify.annotations.Nullable;

/** Handles the mouse over the text: tool tips, Ctrl+click, and the context menu. */
final class Pointer extends MouseAdapter {
    private static final List<List<Command>> MENU = List.of(
            List.of(Command.GO_TO_DEFINITION, Command.FIND_USES, Command.WHO_WROTE, Command.RENAME),
            List.of(Command.CUT, Command.COPY, Command.PASTE),
            List.of(Command.TOGGLE_COMMENT, Command.FORMAT),
            List.of(Command.TOGGLE_BREAKPOINT, Command.RUN_TO_CURSOR),
            List.of(Command.MANUAL));

    private final Context context;
    private final CodeArea area;
    private final Squiggles squiggles;

    private Pointer(Context context, CodeArea area, Squiggles squiggles) {
        this.context = context;
        this.area = area;
        this.squiggles = squiggles;
    }

    static void install(Context context, CodeArea area, Squiggles squiggles) {
        Pointer pointer = new Pointer(context, area, squiggles);
        area.addMouseListener(pointer);
        area.setToolTipSupplier((owner, event) -> pointer.tip(event.getPoint()));
        ToolTipManager.sharedInstance().registerComponent(area);
        area.addCaretListener(event -> pointer.hideTip());
        area.setLinkGenerator((owner, offset) -> pointer.underline(offset));
    }

    private @Nullable String tip(Point point) {
        List<String> parts = new ArrayList<>();
        area.characterAt(point).ifPresent(offset -> {
            squiggles.at(offset).forEach(problem -> parts.add(Tips.of(problem)));
            if (area.isAssembly()) {
                context.language().hover(area.source(), offset).map(Tips::of).ifPresent(parts::add);
            }
        });
        return parts.isEmpty() ? null : Tips.html(parts);
    }

    /** Swing hides a tool tip only on mouse events, so it would cover what is being typed. */
    private void hideTip() {
        if (area.isFocusOwner()) {
            ToolTipManager.sharedInstance()
                    .mousePressed(new MouseEvent(area, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 1, false));
        }
    }

    private Optional<Place> definition(int offset) {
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
            area.characterAt(event.getPoint())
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
        for (List<Command> section : MENU) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            section.forEach(command -> menu.add(context.host().commands().action(command)));
        }
        menu.show(area, event.getX(), event.getY());
    }
}
