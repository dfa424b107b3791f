package jobcon.ide.workspace;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;

/** Writes buffers, one after another, and never over a change that the user has not seen. */
final class Saver {
    /** What the disk thread did, and what it leaves for the buffer to learn. */
    private record Attempt(SaveResult result, Runnable lesson) {
        Attempt(SaveResult result) {
            this(result, () -> {});
        }

        SaveResult finish() {
            lesson.run();
            return result;
        }
    }

    private final Worker disk;
    private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

    Saver(Worker disk) {
        this.disk = disk;
    }

    CompletableFuture<SaveResult> save(Buffer buffer, boolean mayConvert) {
        return attemptInTurn(() -> {
            Path file = buffer.path();
            if (buffer.disk() == Buffer.Disk.CONFLICT) {
                return () -> new Attempt(conflict(file));
            }
            if (!buffer.isDirty()) {
                return () -> new Attempt(SaveResult.saved(file));
            }
            String text = buffer.text();
            DiskText known = buffer.saved();
            return () -> write(buffer, text, known, mayConvert);
        });
    }

    /** A new file has no encoding to keep, so it gets UTF-8 if the old one's will not do. */
    CompletableFuture<SaveResult> copy(Buffer buffer, Path target, boolean replace) {
        String text = buffer.text();
        DiskText manner = buffer.saved();
        return attemptInTurn(() -> () -> {
            if (!replace && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                return new Attempt(SaveResult.refused(SaveResult.Outcome.EXISTS, target, "it already exists"));
            }
            try {
                UserFile.writeWithFolders(target, manner.encode(text));
                return new Attempt(SaveResult.saved(target));
            } catch (FileException failure) {
                return new Attempt(SaveResult.failed(target, failure));
            }
        });
    }

    private CompletableFuture<SaveResult> attemptInTurn(Supplier<Supplier<Attempt>> plan) {
        return inTurn(() -> {
            Supplier<Attempt> work = plan.get();
            return () -> work.get()::finish;
        });
    }

    /** Work on the disk thread. It gives the last stage, which runs on the workspace's thread. */
    interface DiskWork<T> {
        Supplier<T> run();
    }

    /** Each write is planned only when the one before has ended, or it would take that one for an outside change. */
    <T> CompletableFuture<T> inTurn(Supplier<DiskWork<T>> plan) {
        CompletableFuture<T> result = last.handle((value, failure) -> true)
                .thenCompose(ready -> disk.call(plan.get()::run))
                .thenApply(Supplier::get);
        last = result;
        return result;
    }

    private static Attempt write(Buffer buffer, String text, DiskText known, boolean mayConvert) {
        Path file = buffer.path();
        try {
            Optional<DiskText> now = DiskText.read(file);
            DiskText manner = now.orElse(known);
            if (!manner.text().equals(known.text()) && !manner.text().equals(text)) {
                return new Attempt(conflict(file), () -> buffer.found(now));
            }
            Optional<String> loss = manner.loss(text);
            if (loss.isPresent() && !mayConvert) {
                return new Attempt(SaveResult.refused(SaveResult.Outcome.NEEDS_UTF8, file, loss.get()));
            }
            byte[] bytes = manner.encode(text);
            UserFile.writeWithFolders(file, bytes);
            DiskText written = new DiskText(file, bytes);
            return new Attempt(SaveResult.saved(file), () -> buffer.wrote(written, text));
        } catch (FileException failure) {
            return new Attempt(SaveResult.failed(file, failure));
        }
    }

    private static SaveResult conflict(Path file) {
        return SaveResult.refused(SaveResult.Outcome.CONFLICT, file, "it was changed by another program");
    }
}
