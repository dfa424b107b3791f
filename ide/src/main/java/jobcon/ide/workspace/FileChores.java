package jobcon.ide.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import jobcon.spec.file.FileException;

/** Renames and deletes files of the open project. Each closes the file's buffer, or throws and leaves all as it was. */
public record FileChores(Workspace workspace) {
    /** The breakpoints go with the file. It must have no unsaved text, and never replaces another. */
    public void rename(Path file, Path target) throws FileException {
        requireNotMain(file);
        if (workspace.findBuffer(file).filter(Buffer::isDirty).isPresent()) {
            throw FileException.writing(file, "it has unsaved text; save it first");
        }
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                || workspace.findBuffer(target).isPresent()) {
            throw FileException.writing(target, "it already exists; choose another name");
        }
        try {
            Files.createDirectories(Objects.requireNonNull(target.getParent()));
            Files.move(file, target);
        } catch (IOException failure) {
            throw FileException.writing(target, failure);
        }
        Breakpoints breakpoints = workspace.breakpoints();
        for (Breakpoint old : breakpoints.in(file)) {
            breakpoints.update(breakpoints
                    .add(target, old.line())
                    .withEnabled(old.enabled())
                    .withRules(old.condition(), old.hitCount(), old.job()));
        }
        forget(file);
    }

    /** Its unsaved text and its breakpoints go too. */
    public void delete(Path file) throws FileException {
        requireNotMain(file);
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
        forget(file);
    }

    private void requireNotMain(Path file) throws FileException {
        if (workspace.project().filter(project -> project.main().equals(file)).isPresent()) {
            throw FileException.writing(file, "the project starts from it");
        }
    }

    private void forget(Path file) {
        workspace.breakpoints().in(file).forEach(workspace.breakpoints()::remove);
        workspace.findBuffer(file).ifPresent(workspace::closeBuffer);
        Worker.whenDone(workspace.checkDisk(), () -> {});
    }
}
