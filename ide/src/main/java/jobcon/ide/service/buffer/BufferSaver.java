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
    /** The result from the disk thread, and the buffer update to run on the workspace's thread. */
    private record Attempt(SaveResult result, Runnable updateBuffer) {
        Attempt(SaveResult result) {
            this(result, () -> {});
        }

        SaveResult finish() {
            updateBuffer.run();
            return result;
        }
    }

    private final WorkspaceWorker disk;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    public BufferSaver(WorkspaceWorker disk) {
        this.disk = disk;
    }

    public CompletableFuture<SaveResult> save(TextBuffer buffer, boolean mayConvert) {
        return attemptInTurn(() -> {
            Path file = buffer.path();
            if (buffer.diskState() == TextBuffer.DiskState.CONFLICT) {
                return () -> new Attempt(conflict(file));
            }
            if (!buffer.isDirty()) {
                return () -> new Attempt(SaveResult.saved(file));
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
        return attemptInTurn(() -> () -> {
            if (!replace && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                return new Attempt(SaveResult.refused(SaveResult.Outcome.EXISTS, target, "it already exists"));
            }
            try {
                UserFile.writeWithFolders(target, format.encode(text));
                return new Attempt(SaveResult.saved(target));
            } catch (FileException failure) {
                return new Attempt(SaveResult.failed(target, failure));
            }
        });
    }

    private CompletableFuture<SaveResult> attemptInTurn(Supplier<Supplier<Attempt>> plan) {
        return enqueue(() -> {
            Supplier<Attempt> work = plan.get();
            return () -> work.get()::finish;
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

    private static Attempt write(TextBuffer buffer, String text, FileSnapshot known, boolean mayConvert) {
        Path file = buffer.path();
        try {
            Optional<FileSnapshot> now = FileSnapshot.read(file);
            FileSnapshot format = now.orElse(known);
            if (!format.text().equals(known.text()) && !format.text().equals(text)) {
                return new Attempt(conflict(file), () -> buffer.onDiskContents(now));
            }
            Optional<String> loss = format.encodingLoss(text);
            if (loss.isPresent() && !mayConvert) {
                return new Attempt(SaveResult.refused(SaveResult.Outcome.NEEDS_UTF8, file, loss.get()));
            }
            byte[] bytes = format.encode(text);
            UserFile.writeWithFolders(file, bytes);
            FileSnapshot written = new FileSnapshot(file, bytes);
            return new Attempt(SaveResult.saved(file), () -> buffer.onSaved(written, text));
        } catch (FileException failure) {
            return new Attempt(SaveResult.failed(file, failure));
        }
    }

    private static SaveResult conflict(Path file) {
        return SaveResult.refused(SaveResult.Outcome.CONFLICT, file, "it was changed by another program");
    }
}
