package jobcon.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import jobcon.ChildJvm;
import jobcon.assembler.Assembler;
import jobcon.spec.file.CartridgeFile;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills a process that saves without end, until {@code -Dkills} have landed inside writes. Those leave a draft. */
@Timeout(value = 900, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KillTest {
    private static final int KINDS = SavedFile.values().length;
    private static final int KILLS_OF_EACH = (Integer.getInteger("kills", KINDS) + KINDS - 1) / KINDS;
    private static final int LONGEST_PAUSE_NANOS = 300_000;

    @TempDir
    Path games;

    @TempDir
    Path folder;

    @TempDir
    Path undisturbed;

    @ParameterizedTest
    @EnumSource
    void theFileIsTheOldOneOrTheNewAndDraftsDoNotPileUp(SavedFile kind) throws Exception {
        for (int number = 0; number < 2; number++) {
            String source = ".main\n@idle: jmp @idle\n.end\n.data filler\n.fill 60000, " + number + "\n.end\n";
            CartridgeFile.write(
                    games.resolve(number + ".cart"), Assembler.assemble(source).orThrow());
        }
        Path file = folder.resolve(kind.fileName);
        int kills = 0;
        for (int inside = 0; inside < KILLS_OF_EACH; kills++) {
            int done = killWhileSaving(kind, file);

            assertThat(Files.readAllBytes(file)).isIn(contents(kind, done), contents(kind, done + 1));
            assertThat(drafts()).hasSizeLessThan(2);
            inside += drafts().size();
        }
        System.out.println(kind + ": " + kills + " kills, " + KILLS_OF_EACH + " of them inside a write");

        try (SavedFile.Versions versions = kind.open(file, games)) {
            versions.save(0);
        }
        assertThat(file).hasBinaryContent(contents(kind, 0));
        assertThat(drafts()).isEmpty();
    }

    /** Gives the last version that was done. */
    private int killWhileSaving(SavedFile kind, Path file) throws IOException, InterruptedException {
        Process process = ChildJvm.of(
                        List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xlog:disable"),
                        SavedFile.class,
                        kind.name(),
                        file.toString(),
                        games.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader printed = process.inputReader(UTF_8)) {
            assertThat(printed.readLine()).isEqualTo("1");
            int done = 1;
            while (drafts().isEmpty() && process.isAlive()) {
                // A full pipe would stop the saving.
                while (printed.ready()) {
                    done = Integer.parseInt(printed.readLine());
                }
            }
            LockSupport.parkNanos(ThreadLocalRandom.current().nextInt(LONGEST_PAUSE_NANOS));
            assertThat(process.isAlive()).isTrue();
            // The handle leaves the process's output open.
            process.toHandle().destroyForcibly();
            process.waitFor();
            return printed.lines().mapToInt(Integer::parseInt).max().orElse(done);
        } finally {
            process.destroyForcibly();
        }
    }

    private byte[] contents(SavedFile kind, int version) throws Exception {
        Path file = undisturbed.resolve(kind.fileName);
        try (SavedFile.Versions versions = kind.open(file, games)) {
            versions.save(version);
        }
        return Files.readAllBytes(file);
    }

    private List<Path> drafts() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".tmp")).toList();
        }
    }
}
