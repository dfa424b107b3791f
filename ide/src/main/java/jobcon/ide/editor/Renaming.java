package jobcon.ide.editor;

import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JTextField;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.ide.service.language.Language;
import jobcon.ide.service.language.Rename;
import jobcon.ide.service.language.Source;
import jobcon.ide.workspace.Edit;

/** The Rename command: asks for a new name, validates it with the language service, and edits every reference. */
final class Renaming {
    private static final String TITLE = "Rename";

    private final Context context;
    private final UndoableEdits undoable;

    Renaming(Context context, UndoableEdits undoable) {
        this.context = context;
        this.undoable = undoable;
    }

    void start(CodeArea area) {
        context.whenBuilt(() -> {
            Rename answer = context.language().canRename(area.source(), area.getCaretPosition());
            if (answer instanceof Rename.Allowed allowed) {
                ask(area, allowed, allowed.oldName(), "");
            } else if (answer instanceof Rename.Refused refused) {
                context.host().error(TITLE, refused.reason());
            }
        });
    }

    private void ask(CodeArea area, Rename.Allowed target, String offered, String trouble) {
        JTextField field = Fonts.useMono(new JTextField(offered, 32));
        field.setName("rename.name");
        field.selectAll();
        List<JComponent> parts = new ArrayList<>(List.of(
                Widgets.label("New name for " + target.oldName() + " ("
                        + SearchPanel.summary(target.places(), "mention", "mentions") + "):"),
                field));
        if (!trouble.isEmpty()) {
            JLabel label = ThemeColor.ERROR.asForeground(new JLabel(Tips.html(List.of(Tips.text(trouble)))));
            label.setName("rename.trouble");
            parts.add(label);
        }
        String[] choices = {TITLE, "Cancel"};
        JOptionPane pane =
                new JOptionPane(
                        parts.toArray(), JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, choices, TITLE) {
                    @Override
                    public void selectInitialValue() {
                        field.requestFocusInWindow();
                    }
                };
        Window dialog = pane.createDialog(context.host().window(), TITLE);
        dialog.setVisible(true);
        dialog.dispose();
        String name = field.getText().strip();
        if (TITLE.equals(pane.getValue()) && !name.equals(target.oldName())) {
            context.whenBuilt(() -> plan(area, target, name));
        }
    }

    private void plan(CodeArea area, Rename.Allowed target, String name) {
        Language language = context.language();
        Source source = new Source(area.file(), area.text());
        int caret = area.getCaretPosition();
        context.background().run(() -> language.rename(source, caret, name), answer -> {
            if (answer instanceof Rename.Refused refused) {
                ask(area, target, name, refused.reason());
            } else if (answer instanceof Rename.Allowed allowed) {
                List<Edit> edits = allowed.places().stream()
                        .map(place -> new Edit(place, allowed.oldName(), name))
                        .toList();
                if (undoable.apply(TITLE, edits)) {
                    context.host().notice("Renamed " + SearchPanel.summary(allowed.places(), "mention", "mentions"));
                }
            }
        });
    }
}
