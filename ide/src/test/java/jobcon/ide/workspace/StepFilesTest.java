package jobcon.ide.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepFilesTest {
    private static final BundledSamples SAMPLES = samples(Map.of(
            "hello/main.asm", "",
            "tutorial/README.md", "",
            "tutorial/01-one/main.asm", "",
            "tutorial/01-one/README.md", "",
            "tutorial/01-one/level.csv", "small",
            "tutorial/02-two/main.asm", "",
            "tutorial/02-two/level.csv", "big",
            "tutorial/03-three/main.asm", "",
            "tutorial/03-three/level.csv", "big",
            "tutorial/03-three/song.mml", "cde"));

    @TempDir
    Path project;

    @Test
    void stepsAreNotAmongTheSamples() {
        assertThat(SAMPLES.names()).containsExactly("hello");
        assertThat(SAMPLES.steps()).containsExactly("tutorial/01-one", "tutorial/02-two", "tutorial/03-three");
    }

    @Test
    void theSourceAndThePageStayBehind() throws FileException {
        assertThat(add("01-one")).isEqualTo("Added level.csv.");
        assertThat(add("01-one")).contains("already");
        assertThat(project.toFile().list()).containsExactly("level.csv");
    }

    @Test
    void theReadersOwnVersionIsLeftAlone() throws FileException, IOException {
        Files.writeString(project.resolve("level.csv"), "mine");

        assertThat(add("03-three")).isEqualTo("Added song.mml.");
        assertThat(project.resolve("level.csv")).hasContent("mine");
    }

    @Test
    void aFileThatTheStepChangesGoesBesideTheReaders() throws FileException, IOException {
        Files.writeString(project.resolve("level.csv"), "mine");

        assertThat(add("02-two")).isEqualTo("Your level.csv is kept; this step's is level-02.csv.");
        assertThat(project.resolve("level.csv")).hasContent("mine");
        assertThat(project.resolve("level-02.csv")).hasContent("big");

        Files.writeString(project.resolve("level-02.csv"), "mine too");
        add("02-two");
        assertThat(project.resolve("level-02.csv")).hasContent("mine too");
    }

    @Test
    void aChangeInASkippedStepStillArrives() throws FileException {
        add("01-one");
        add("03-three");

        assertThat(project.resolve("level.csv")).hasContent("small");
        assertThat(project.resolve("level-03.csv")).hasContent("big");
    }

    private String add(String step) throws FileException {
        return new StepFiles(SAMPLES, "tutorial/" + step).addTo(project);
    }

    private static BundledSamples samples(Map<String, String> texts) {
        SortedMap<String, Bytes> files = new TreeMap<>();
        texts.forEach((name, text) -> files.put(name, Bytes.of(text.getBytes(UTF_8))));
        return new BundledSamples(files);
    }
}
