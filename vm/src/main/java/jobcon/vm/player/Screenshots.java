package jobcon.vm.player;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import jobcon.spec.file.FileException;
import jobcon.vm.replay.Screenshot;

/** A folder of screenshots, numbered so that none replaces another. */
record Screenshots(Path folder) {
    private static final int NAME_LETTERS = 32;

    Path save(String title, int[] pixels) throws FileException {
        String letters = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ");
        String name = letters.substring(0, Math.min(letters.length(), NAME_LETTERS))
                .strip()
                .replace(' ', '-');
        Path file;
        int number = 0;
        do {
            file = folder.resolve(
                    String.format(Locale.ROOT, "%s-%03d.png", name.isEmpty() ? "jobcon" : name, ++number));
        } while (Files.exists(file));
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
        Screenshot.write(file, pixels);
        return file;
    }
}
