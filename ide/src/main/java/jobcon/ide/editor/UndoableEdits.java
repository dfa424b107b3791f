package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.ide.workspace.BufferHistory;
import jobcon.ide.workspace.BufferHistory.Outcome;
import jobcon.ide.workspace.Edit;
import jobcon.spec.file.FileException;
import jobcon.spec.support.Plural;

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
                context.host().notice(verb + " changed " + Plural.count(step.files(), "file") + ".");
            } else if (outcome instanceof Outcome.Blocked blocked) {
                String name = context.nameOf(blocked.by().path());
                context.host().notice(verb + " in " + name + " first: the same text has other edits there.");
            }
        });
    }
}
