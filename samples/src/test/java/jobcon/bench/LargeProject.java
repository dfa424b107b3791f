package jobcon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Writes 10,000 lines of code as one file, the hardest case for the IDE's editor. */
public final class LargeProject {
    private LargeProject() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, String> parts = new TreeMap<>(Creatures.project("creature.inc", Creatures.SHARED, 10_000));
        String text = parts.remove("main.asm");
        for (Map.Entry<String, String> part : parts.entrySet()) {
            text = text.replace(".include \"" + part.getKey() + "\"\n", part.getValue());
        }
        // Every slot gets a job, for the job table to show.
        String crowd = "mov d, 60\n@more: spawn creature_0\ndec d\nbne @more\n";
        Files.writeString(
                Files.createDirectories(Path.of(arguments[0])).resolve("main.asm"),
                text.replaceFirst("spawn creature_0\n", crowd));
    }
}
