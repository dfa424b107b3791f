package jobcon.ide.editor;

import java.awt.GridLayout;
import javax.swing.JPanel;
import jobcon.ide.kit.Icons;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.SaveResult;
import jobcon.ide.workspace.Subscription;
import org.jspecify.annotations.Nullable;

/** The banners of one buffer: a conflict, a deleted file, a failed save, or recovered text. */
@SuppressWarnings("serial")
final class Banners extends JPanel {
    private final Context context;
    private final Buffer buffer;
    private final Saving saving;
    private final Subscription subscription;
    private @Nullable SaveResult failure;
    private boolean recovered;
    private @Nullable Runnable toMap;

    Banners(Context context, Buffer buffer, Saving saving) {
        super(new GridLayout(0, 1));
        this.context = context;
        this.buffer = buffer;
        this.saving = saving;
        subscription = buffer.onState(this::refresh);
        refresh();
    }

    void showRecovered() {
        recovered = true;
        refresh();
    }

    /** Offers to return to the map editor, for a map that is shown as text. */
    void offerMap(Runnable showMap) {
        toMap = showMap;
        refresh();
    }

    void showSave(SaveResult result) {
        failure = result.isSaved() || result.outcome() == SaveResult.Outcome.CONFLICT ? null : result;
        recovered = false;
        refresh();
    }

    private void dismiss() {
        failure = null;
        recovered = false;
        refresh();
    }

    private void refresh() {
        recovered &= buffer.isDirty();
        boolean hadAny = getComponentCount() > 0;
        removeAll();
        if (buffer.disk() == Buffer.Disk.CONFLICT) {
            add(new Banner("conflict", Icons.WARNING, "This file has changed on disk, and has unsaved edits here.")
                    .offer("Reload", buffer::revert)
                    .offer("Keep Mine", buffer::keepMine));
        } else if (buffer.disk() == Buffer.Disk.DELETED) {
            add(new Banner("deleted", Icons.WARNING, "This file is gone from the disk. It is kept here.")
                    .offer("Save", () -> saving.save(buffer)));
        } else if (recovered) {
            add(new Banner("recovered", Icons.HELP, "Unsaved changes were recovered from the last run.")
                    .offer("Keep", this::dismiss)
                    .offer("Discard", buffer::revert));
        }
        if (failure != null) {
            Banner banner = new Banner("unsaved", Icons.ERROR, "Not saved. " + brief(failure));
            if (failure.outcome() == SaveResult.Outcome.NEEDS_UTF8) {
                banner.offer("Save as UTF-8", () -> saving.saveAsUtf8(buffer));
            } else {
                banner.offer("Try Again", () -> saving.save(buffer));
            }
            add(banner.offer("Save As…", () -> saving.saveAs(buffer)));
        }
        if (toMap != null) {
            add(new Banner("text", Icons.FILE, "This file is shown as text.").offer("Edit as Map", toMap));
        }
        if (hadAny || getComponentCount() > 0) {
            revalidate();
            repaint();
        }
    }

    /** The failure's message with the path shortened, so that the cause stays visible. */
    private String brief(SaveResult result) {
        return result.message()
                .replace(result.file().toString(), context.nameOf(result.file()))
                .replace(": error:", ":");
    }

    void close() {
        subscription.cancel();
    }
}
