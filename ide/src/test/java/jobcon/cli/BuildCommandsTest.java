package jobcon.cli;

import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jobcon.ide.service.samples.BundledSamples;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code new}, {@code asm} and {@code dis}. */
class BuildCommandsTest {
    private static final Invocation SILENT = new Invocation(0, "", "");

    @TempDir
    Path folder;

    static Iterable<String> samples() {
        return BundledSamples.load().names();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aNewProjectBuildsRunsAndDisassembles(String sample) throws IOException {
        Path project = folder.resolve("my game #1 100%");
        Path stripped = folder.resolve("stripped.cart");
        assertThat(jobcon("new", project, "--from", sample).status()).isZero();

        assertThat(jobcon("asm", project)).isEqualTo(SILENT);
        Path cartridge = project.resolve("my game #1 100%.cart");
        assertThat(jobcon("run", cartridge, "--headless", "--frames", 60)).isEqualTo(SILENT);

        assertThat(jobcon("asm", project, "--strip", "-o", stripped)).isEqualTo(SILENT);
        Path source = Files.writeString(
                folder.resolve("again.asm"), jobcon("dis", cartridge).out());
        assertThat(jobcon("asm", source, "--strip").status()).isZero();
        assertThat(folder.resolve("again.cart")).hasSameBinaryContentAs(stripped);
    }

    @Test
    void aNewProjectStartsFromAStepOrFromNothing() {
        String step = BundledSamples.load().steps().get(0);
        for (String name : List.of(step, step.replace("tutorial/", ""))) {
            Path project = folder.resolve(name);
            assertThat(jobcon("new", project, "--from", name).status()).isZero();
            assertThat(jobcon("asm", project)).isEqualTo(SILENT);
        }

        assertThat(jobcon("new", folder.resolve("blank"), "--from", "empty").status())
                .isZero();
        assertThat(folder.resolve("blank/main.asm")).content().matches(" +\\.saveid \"blank-[0-9a-f]{8}\"\n");
    }

    @Test
    void aGameWithoutACommandIsPointedToRun() throws IOException {
        Path game = Files.writeString(folder.resolve("game.asm"), "");

        assertThat(jobcon(game, "--watch").err()).contains("did you mean jobcon run " + game + "?");
        assertThat(jobcon("rnu", game).err()).doesNotContain("jobcon run");
    }

    @Test
    void newReplacesNothing() throws IOException {
        Path mine = Files.writeString(folder.resolve("main.asm"), "; mine");

        Invocation run = jobcon("new", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(mine.toString(), "already exists");
        assertThat(mine).hasContent("; mine");
    }

    @Test
    void copiesOfAGameKeepTheirSavesApart() throws FileException {
        for (String name : new String[] {"one", "two"}) {
            jobcon("new", folder.resolve(name), "--from", "swarm");
            jobcon("asm", folder.resolve(name), "-o", folder.resolve(name + ".cart"));
        }

        assertThat(CartridgeFile.read(folder.resolve("one.cart")).saveId())
                .isNotEmpty()
                .isNotEqualTo(CartridgeFile.read(folder.resolve("two.cart")).saveId());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mvo a, 1", ".tiles hero, \"missing.png\""})
    void aFailedBuildKeepsTheOldCartridge(String mistake) throws IOException {
        Path source = Files.writeString(folder.resolve("game.asm"), mistake + "\n.main\n@idle: jmp @idle\n.end\n");
        Path cartridge = Files.writeString(folder.resolve("game.cart"), "earlier");

        Invocation run = jobcon("asm", source);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith(source + ":1:").contains(": error: ", mistake, "^");
        assertThat(cartridge).hasContent("earlier");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        jobcon("new", folder);
        Path source = folder.resolve("main.asm");
        String text = Files.readString(source);

        assertThat(jobcon("asm", folder, "-o", source).err()).contains("it is also an input");
        assertThat(jobcon("asm", folder, "--listing", source).status()).isEqualTo(1);
        assertThat(jobcon("run", folder, "--headless", "--frames", 1, "--record", source)
                        .status())
                .isEqualTo(1);
        assertThat(source).hasContent(text);
    }

    @Test
    void writesAListingAndAReport() throws IOException {
        Path source = Files.writeString(folder.resolve("game.asm"), ".main\n@idle: mov a, 5\n jmp @idle\n.end\n");

        Invocation run = jobcon("asm", source, "--listing", folder.resolve("game.lst"), "--report");

        assertThat(run.out()).contains("ROM", "RAM");
        assertThat(folder.resolve("game.lst")).content().containsPattern("6000 +02 50 05 .*mov a, 5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "asm",
                "asn x",
                "run x --frames ten",
                "run x --frames -1",
                "run x --dip 256",
                "run x --headless --watch",
                "asm x --allow all",
                "new x --from nothing"
            })
    void badUsageIsStatus2(String line) {
        Invocation run = jobcon((Object[]) line.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("jobcon: error: ").contains("--help");
    }

    @ParameterizedTest
    @ValueSource(strings = {"asm", "run", "dis"})
    void aMissingFileIsNamed(String command) {
        Invocation run = jobcon(command, folder.resolve("nothing.asm"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith(folder.resolve("nothing.asm") + ": error: ");
    }
}
