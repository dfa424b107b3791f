package jobcon.ide.service.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jobcon.ide.service.samples.TutorialStepFiles.Result;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialStepFilesTest {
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
    private static final Result NOTHING = new Result(List.of(), Map.of());

    @TempDir
    Path project;

    @Test
    void stepsAreNotAmongTheSamples() {
        assertThat(SAMPLES.names()).containsExactly("hello");
        assertThat(SAMPLES.steps()).containsExactly("tutorial/01-one", "tutorial/02-two", "tutorial/03-three");
    }

    @Test
    void theSourceAndThePageStayBehind() throws FileException {
        assertThat(add("01-one")).isEqualTo(new Result(List.of("level.csv"), Map.of()));
        assertThat(add("01-one")).isEqualTo(NOTHING);
        assertThat(project.toFile().list()).containsExactly("level.csv");
    }

    @Test
    void eachVersionOfAFileGoesBesideTheReadersOnce() throws FileException, IOException {
        Files.writeString(project.resolve("level.csv"), "mine");

        assertThat(add("01-one").beside()).isEqualTo(Map.of("level.csv", "level-01.csv"));
        assertThat(add("03-three")).isEqualTo(new Result(List.of("song.mml"), Map.of("level.csv", "level-02.csv")));
        assertThat(project.resolve("level-01.csv")).hasContent("small");
        assertThat(project.resolve("level-02.csv")).hasContent("big");

        Files.writeString(project.resolve("level-02.csv"), "mine too");
        assertThat(add("02-two")).isEqualTo(NOTHING);
        assertThat(project.resolve("level.csv")).hasContent("mine");
        assertThat(project.resolve("level-02.csv")).hasContent("mine too");
    }

    private Result add(String step) throws FileException {
        return new TutorialStepFiles(SAMPLES, "tutorial/" + step).addTo(project);
    }

    private static BundledSamples samples(Map<String, String> texts) {
        SortedMap<String, ImmutableBytes> files = new TreeMap<>();
        texts.forEach((name, text) -> files.put(name, ImmutableBytes.of(text.getBytes(UTF_8))));
        return new BundledSamples(files);
    }
}
