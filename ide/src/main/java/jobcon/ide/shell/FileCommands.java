package jobcon.ide.shell;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JTextField;
import jobcon.ide.editor.Editors;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Dialogs;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Icons;
import jobcon.ide.workspace.FileChores;
import jobcon.ide.workspace.Place;
import jobcon.spec.file.FileException;

/** Runs, renames or deletes the file that is selected under Files, unless the project starts from it. */
record FileCommands(Host host, Editors editors, FilesPanel files, Projects projects) {
    private static final int NAME_COLUMNS = 30;

    void bind() {
        host.commands().on(Command.RUN_FILE, () -> chosenSource().ifPresent(projects::play));
        host.commands().on(Command.RENAME_FILE, () -> chosen().ifPresent(this::askForName));
        host.commands().on(Command.DELETE_FILE, () -> chosen().ifPresent(this::delete));
        Commands.whileFocused(
                files.tree(), Command.RENAME, () -> host.commands().perform(Command.RENAME_FILE));
        files.tree().addTreeSelectionListener(event -> enable());
        enable();
    }

    private Optional<Path> chosen() {
        return files.selectedFile()
                .filter(file -> host.workspace()
                        .project()
                        .filter(open -> !open.main().equals(file))
                        .isPresent());
    }

    private Optional<Path> chosenSource() {
        return chosen().filter(file -> FilesPanel.iconOf(file) == Icons.SOURCE);
    }

    private void enable() {
        host.commands().setEnabled(Command.RUN_FILE, chosenSource().isPresent());
        host.commands().setEnabled(Command.RENAME_FILE, chosen().isPresent());
        host.commands().setEnabled(Command.DELETE_FILE, chosen().isPresent());
    }

    private void askForName(Path file) {
        String before = Objects.toString(file.getFileName());
        JTextField field = new JTextField(before, NAME_COLUMNS);
        field.setName("file.name");
        if (Dialogs.form(host.window(), "Rename " + before, field, field, "Rename")) {
            String name = field.getText().strip();
            if (!name.isEmpty() && !name.equals(before)) {
                editors.settle(file, () -> rename(file, name));
            }
        }
    }

    private void rename(Path file, String name) {
        try {
            Path target = file.resolveSibling(name).normalize();
            Optional<Place> caret = editors.caret().filter(place -> place.file().equals(file));
            new FileChores(host.workspace()).rename(file, target);
            if (editors.drop(file)) {
                editors.open(target);
                caret.ifPresent(place -> editors.goTo(new Place(target, place.line(), place.column(), 0)));
            }
        } catch (FileException | InvalidPathException failure) {
            host.error("Cannot rename the file", Objects.toString(failure.getMessage()));
        }
    }

    private void delete(Path file) {
        String question = "Delete " + file.getFileName() + " from the disk? This cannot be undone.";
        if (Dialogs.confirm(host.window(), "Delete File", question, "Delete")) {
            try {
                new FileChores(host.workspace()).delete(file);
                editors.drop(file);
            } catch (FileException failure) {
                host.error("Cannot delete the file", Objects.toString(failure.getMessage()));
            }
        }
    }
}
