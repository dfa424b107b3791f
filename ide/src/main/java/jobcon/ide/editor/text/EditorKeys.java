package jobcon.ide.editor.text;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Set;
import javax.swing.Action;
import javax.swing.InputMap;
import javax.swing.KeyStroke;
import javax.swing.text.DefaultEditorKit;
import jobcon.ide.kit.command.KeyBindings;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.language.format.TypingAssist;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TypingResult;
import org.fife.ui.rtextarea.RTextAreaEditorKit;

/** Binds the text area's editing keys, and removes default bindings that conflict with the IDE's commands. */
public final class EditorKeys {
    private static final int CTRL_ALT = InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK;
    private static final Set<String> UNWANTED_ACTIONS =
            Set.of(RTextAreaEditorKit.clipboardHistoryAction, RTextAreaEditorKit.rtaDumbCompleteWordAction);

    private EditorKeys() {}

    /** Unbinds the commands' default keys, and every key with Ctrl and Alt, since AltGr is reported as Ctrl+Alt. */
    public static void yieldToCommands(InputMap bindings) {
        for (MenuCommand command : MenuCommand.values()) {
            KeyBindings.defaultsOf(command).forEach(key -> bindings.put(key, "none"));
        }
        for (KeyStroke key : bindings.allKeys()) {
            if ((key.getModifiers() & CTRL_ALT) == CTRL_ALT) {
                bindings.put(key, "none");
            }
        }
    }

    static void install(CodeArea area) {
        InputMap bindings = area.getInputMap();
        yieldToCommands(bindings);
        // The area's own actions for brackets, quotes and the slash would type them even with Ctrl held.
        area.getActionMap()
                .put(DefaultEditorKit.defaultKeyTypedAction, area.getKeymap().getDefaultAction());
        for (KeyStroke key : bindings.allKeys()) {
            if (key.getKeyEventType() == KeyEvent.KEY_TYPED) {
                bindings.put(key, DefaultEditorKit.defaultKeyTypedAction);
            } else if (bindings.get(key) instanceof String action && UNWANTED_ACTIONS.contains(action)) {
                bindings.put(key, "none");
            }
        }
        String menu = SystemInfo.isMacOS ? "meta" : "ctrl";
        Widgets.onKey(area, menu + " D", () -> duplicateLines(area));
        bindings.put(KeyStroke.getKeyStroke(menu + " shift K"), RTextAreaEditorKit.rtaDeleteLineAction);
        if (area.isAssembly()) {
            Widgets.onKey(area, "ENTER", area::enter);
            Widgets.onKey(area, "shift ENTER", area::enter);
            Action indentLines = area.getActionMap().get(DefaultEditorKit.insertTabAction);
            Widgets.onKey(area, "TAB", () -> {
                if (area.hasSelection()) {
                    indentLines.actionPerformed(new ActionEvent(area, ActionEvent.ACTION_PERFORMED, ""));
                } else {
                    area.type(TypingAssist.tab(area.source(), area.getCaretPosition()));
                }
            });
        }
    }

    private static void duplicateLines(CodeArea area) {
        int start = area.positions().offsetOf(area.positions().lineAt(area.getSelectionStart()), 1);
        int end = area.positions()
                .endOf(area.positions()
                        .lineAt(area.hasSelection() ? area.getSelectionEnd() - 1 : area.getSelectionEnd()));
        int caret = area.getCaretPosition() + end + 1 - start;
        area.type(new TypingResult(List.of(new TextChange(end, "", "\n" + area.slice(start, end))), caret));
    }
}
