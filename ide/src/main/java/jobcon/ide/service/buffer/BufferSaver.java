package jobcon.ide.service.buffer;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;

/** Saves buffers one at a time, and never overwrites an external change that the user has not seen. */
public final class BufferSaver {

    private final WorkspaceWorker disk;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    public BufferSaver(WorkspaceWorker disk) {
        this.disk = disk;
    }

    public CompletableFuture<SaveResult> save(TextBuffer buffer, boolean mayConvert) {
        return enqueue(() -> {
            Path file = buffer.path();
            if (buffer.diskState() == TextBuffer.DiskState.CONFLICT) {
                return () -> finished(conflict(file));
            }
            if (!buffer.isDirty()) {
                return () -> finished(SaveResult.saved(file));
            }
            String text = buffer.text();
            FileSnapshot known = buffer.saved();
            return () -> write(buffer, text, known, mayConvert);
        });
    }

    /** Writes a buffer to another file, in UTF-8 if the buffer's own encoding cannot represent the text. */
    public CompletableFuture<SaveResult> copy(TextBuffer buffer, Path target, boolean replace) {
        String text = buffer.text();
        FileSnapshot format = buffer.saved();
        return enqueue(() -> () -> {
            if (!replace && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                return finished(SaveResult.refused(SaveResult.Outcome.EXISTS, target, "it already exists"));
            }
            try {
                UserFile.writeWithFolders(target, format.encode(text));
                return finished(SaveResult.saved(target));
            } catch (FileException failure) {
                return finished(SaveResult.failed(target, failure));
            }
        });
    }

    /** Work for the disk thread. It returns a final stage, which runs on the workspace's thread. */
    public interface DiskWork<T> {
        Supplier<T> run();
    }

    /**
     * Queues a write. It is planned only after the previous write has ended, which would otherwise look like an
     * external change.
     */
    public <T> CompletableFuture<T> enqueue(Supplier<DiskWork<T>> plan) {
        CompletableFuture<T> result = last.handle((value, failure) -> true)
                .thenCompose(ready -> disk.call(plan.get()::run))
                .thenApply(Supplier::get);
        last = result;
        return result;
    }

    private static Supplier<SaveResult> write(TextBuffer buffer, String text, FileSnapshot known, boolean mayConvert) {
        Path file = buffer.path();
        try {
            Optional<FileSnapshot> now = FileSnapshot.read(file);
            FileSnapshot format = now.orElse(known);
            if (!format.text().equals(known.text()) && !format.text().equals(text)) {
                return () -> {
                    buffer.onDiskContents(now);
                    return conflict(file);
                };
            }
            Optional<String> loss = format.encodingLoss(text);
            if (loss.isPresent() && !mayConvert) {
                return finished(SaveResult.refused(SaveResult.Outcome.NEEDS_UTF8, file, loss.get()));
            }
            byte[] bytes = format.encode(text);
            UserFile.writeWithFolders(file, bytes);
            FileSnapshot written = new FileSnapshot(file, bytes);
            return () -> {
                buffer.onSaved(written, text);
                return SaveResult.saved(file);
            };
        } catch (FileException failure) {
            return finished(SaveResult.failed(file, failure));
        }
    }

    /** A final stage that leaves the buffer as it is. */
    private static Supplier<SaveResult> finished(SaveResult result) {
        return () -> result;
    }

    private static SaveResult conflict(Path file) {
        return SaveResult.refused(SaveResult.Outcome.CONFLICT, file, "it was changed by another program");
    }
}
