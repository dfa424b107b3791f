package jobcon.ide.editor;

import java.awt.GridLayout;
import javax.swing.JPanel;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.service.buffer.SaveResult;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.concurrent.Subscription;
import org.jspecify.annotations.Nullable;

/** The banners of one buffer: a conflict, a deleted file, a failed save, or recovered text. */
@SuppressWarnings("serial")
final class FileStatusBanners extends JPanel {
    private final EditorContext context;
    private final TextBuffer buffer;
    private final SaveController saving;
    private final Subscription subscription;
    private @Nullable SaveResult failure;
    private boolean recovered;
    private @Nullable Runnable toMap;

    FileStatusBanners(EditorContext context, TextBuffer buffer, SaveController saving) {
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
        if (buffer.diskState() == TextBuffer.DiskState.CONFLICT) {
            add(new FileBanner("conflict", Icons.WARNING, "This file has changed on disk, and has unsaved edits here.")
                    .addButton("Reload", buffer::revert)
                    .addButton("Keep Mine", buffer::keepMine));
        } else if (buffer.diskState() == TextBuffer.DiskState.DELETED) {
            add(new FileBanner("deleted", Icons.WARNING, "This file is gone from the disk. It is kept here.")
                    .addButton("Save", () -> saving.save(buffer)));
        } else if (recovered) {
            add(new FileBanner("recovered", Icons.HELP, "Unsaved changes were recovered from the last run.")
                    .addButton("Keep", this::dismiss)
                    .addButton("Discard", buffer::revert));
        }
        if (failure != null) {
            FileBanner banner = new FileBanner("unsaved", Icons.ERROR, "Not saved. " + brief(failure));
            if (failure.outcome() == SaveResult.Outcome.NEEDS_UTF8) {
                banner.addButton("Save as UTF-8", () -> saving.saveAsUtf8(buffer));
            } else {
                banner.addButton("Try Again", () -> saving.save(buffer));
            }
            add(banner.addButton("Save As…", () -> saving.saveAs(buffer)));
        }
        if (toMap != null) {
            add(new FileBanner("text", Icons.FILE, "This file is shown as text.").addButton("Edit as Map", toMap));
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
