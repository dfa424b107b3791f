package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the README quotes and names is in the source. */
class ReadmeTest {
    private static final Path FOLDER = Path.of("druaga");

    @Test
    void quotesTheSourceWordForWord() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".asm")).toList()) {
                source.append(read(file));
            }
        }
        assertThat(inReadme("(?s)```asm\n(.*?)```"))
                .isNotEmpty()
                .allMatch(quote -> source.indexOf(quote) >= 0, "is in the source");
    }

    @Test
    void namesFilesThatExist() throws IOException {
        assertThat(inReadme("`([\\w/]+(?:\\.asm|\\.mml|/))`"))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(FOLDER.resolve(name)).exists());
    }

    private static List<String> inReadme(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(read(FOLDER.resolve("README.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }
}
