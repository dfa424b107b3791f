package jobcon.ide.editor;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.BufferHistory;
import jobcon.ide.workspace.BufferHistory.Outcome;
import jobcon.ide.workspace.Edit;
import jobcon.ide.workspace.FileMove;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;
import jobcon.spec.file.FileException;

/** Applies edits that span files, and undoes and redoes edits, reporting the outcome to the user. */
final class UndoableEdits {
    private final Context context;
    private final Tabs tabs;
    private final List<Runnable> undoListeners = new ArrayList<>();

    UndoableEdits(Context context, Tabs tabs) {
        this.context = context;
        this.tabs = tabs;
    }

    /** Applies edits across files as one undo step. */
    boolean apply(String title, List<Edit> edits) {
        try {
            for (Path file :
                    edits.stream().map(edit -> edit.place().file()).distinct().toList()) {
                tabs.open(file);
            }
            context.workspace().apply(edits);
            return true;
        } catch (FileException refused) {
            context.host().error(title, String.valueOf(refused.getMessage()));
            return false;
        }
    }

    /** The listener runs after an undo or a redo that changed several files. */
    void onUndoAcrossFiles(Runnable listener) {
        undoListeners.add(listener);
    }

    /** Undoes or redoes a step in the active file. */
    void undo(boolean redo) {
        tabs.activeBuffer().ifPresent(tab -> {
            BufferHistory history = tab.buffer().history();
            Outcome outcome = redo ? history.redo() : history.undo();
            String verb = redo ? "Redo" : "Undo";
            if (outcome instanceof Outcome.InThisFile step && tab instanceof TextTab text) {
                text.area().reveal(step.caret(), step.caret());
            } else if (outcome instanceof Outcome.AcrossFiles step) {
                undoListeners.forEach(Runnable::run);
                context.host().notice(verb + " changed " + Query.count(step.files(), "file", "files") + ".");
            } else if (outcome instanceof Outcome.Blocked blocked) {
                String name = context.nameOf(blocked.by().path());
                context.host().notice(verb + " in " + name + " first: the same text has other edits there.");
            }
        });
    }

}
