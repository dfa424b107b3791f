package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Project;
import jobcon.ide.workspace.SaveResult;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import jobcon.vm.player.view.PlainChooser;

/** Saves buffers, reports failures, and asks before unsaved text is discarded. */
final class Saving {
    private static final String[] CHOICES = {"Save", "Don't Save", "Cancel"};

    private final Context context;
    private final Tabs tabs;
    private boolean asking;

    Saving(Context context, Tabs tabs) {
        this.context = context;
        this.tabs = tabs;
    }

    void save(Buffer buffer) {
        if (buffer.isReadOnly()) {
            context.host().notice("The standard library is read-only. Save As makes a copy of your own.");
        } else {
            saveEach(List.of(buffer), () -> {});
        }
    }

    void saveAsUtf8(Buffer buffer) {
        Background.then(context.workspace().saveAsUtf8(buffer), this::report);
    }

    void saveAll() {
        saveEach(context.workspace().dirtyBuffers(), () -> {});
    }

    private void saveEach(List<Buffer> buffers, Runnable ifAllSaved) {
        var saves = buffers.stream().map(context.workspace()::save).toList();
        Background.then(CompletableFuture.allOf(saves.toArray(CompletableFuture<?>[]::new)), done -> {
            // Report failures last, so that their notice stays on screen.
            List<SaveResult> results = saves.stream()
                    .map(CompletableFuture::join)
                    .sorted(Comparator.comparing(result -> !result.isSaved()))
                    .toList();
            results.forEach(this::report);
            if (results.stream().allMatch(SaveResult::isSaved)) {
                ifAllSaved.run();
            }
        });
    }

    private void report(SaveResult result) {
        String name = context.nameOf(result.file());
        context.host().notice(result.isSaved() ? "Saved " + name : name + " was not saved");
        if (!result.isSaved()) {
            tabs.front(result.file());
            context.host().show(Panel.EDITOR);
        }
        tabs.holding(result.file()).ifPresent(tab -> tab.banners().showSave(result));
    }

    void saveAs(Buffer buffer) {
        Path folder = buffer.isReadOnly()
                ? context.workspace().project().map(Project::folder).orElse(Path.of(""))
                : buffer.path().resolveSibling("");
        JFileChooser chooser = new PlainChooser(folder.toFile());
        chooser.setDialogTitle("Save As");
        chooser.setSelectedFile(folder.resolve(buffer.path().getFileName()).toFile());
        if (chooser.showSaveDialog(context.host().window()) == JFileChooser.APPROVE_OPTION) {
            try {
                saveTo(buffer, UserPath.of(chooser.getSelectedFile()), false);
            } catch (FileException unfit) {
                context.host().error("Save As", String.valueOf(unfit.getMessage()));
            }
        }
    }

    private void saveTo(Buffer buffer, Path target, boolean replace) {
        long version = buffer.version();
        Background.then(context.workspace().saveAs(buffer, target, replace), result -> {
            if (result.file().equals(buffer.path())) {
                report(result);
            } else if (result.isSaved()) {
                Place caret = tabs.text(buffer.path()).map(TextTab::caret).orElse(Place.of(buffer.path(), 1));
                context.host().goTo(new Place(result.file(), caret.line(), caret.column(), 0));
                if (buffer.version() == version) {
                    tabs.find(buffer.path()).ifPresent(tabs::drop);
                }
                report(result);
            } else if (result.outcome() != SaveResult.Outcome.EXISTS) {
                context.host().error("Save As", result.message());
            } else if (ask("Save As", target.getFileName() + " already exists.", "Replace", "Cancel") == 0) {
                saveTo(buffer, target, true);
            }
        });
    }

    /** Asks whether to save or discard the dirty buffers, then runs {@code then}, unless the user cancels or a save fails. */
    void settle(List<Buffer> buffers, Runnable giveUp, Runnable then) {
        List<Buffer> dirty = buffers.stream().filter(Buffer::isDirty).toList();
        if (dirty.isEmpty()) {
            then.run();
            return;
        }
        String what = dirty.size() > 3
                ? dirty.size() + " files"
                : dirty.stream().map(buffer -> context.nameOf(buffer.path())).collect(Collectors.joining(", "));
        int choice = ask("Unsaved Changes", "Save the changes to " + what + "?", CHOICES);
        if (choice == 0) {
            // Whatever was typed during the save is asked about again.
            saveEach(dirty, () -> settle(buffers, giveUp, then));
        } else if (choice == 1) {
            giveUp.run();
            then.run();
        }
    }

    /** Shows at most one dialog at a time, so that key repeat does not stack them. */
    private int ask(String title, String question, String... choices) {
        if (asking) {
            return JOptionPane.CLOSED_OPTION;
        }
        asking = true;
        int choice = JOptionPane.showOptionDialog(
                context.host().window(),
                Widgets.label(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                choices,
                choices[0]);
        asking = false;
        return choice;
    }
}
