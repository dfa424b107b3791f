package jobcon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaleJarCheckTest {
    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "vm/pom.xml, true",
        "vm/src/main/java/Machine.java, true",
        "spec/manual/cli.md, true",
        "samples/hello/main.asm, true",
        "samples/hello/hello.cart, false",
        "samples/hello/hello.jar, false",
        "samples/src/test/Play.java, false",
        "vm/target/classes/Machine.class, false",
        "README.md, false"
    })
    void onlyAnInputOfTheBuildMakesTheJarStale(String edited, boolean stale, @TempDir Path checkout)
            throws IOException {
        Path file = checkout.resolve(edited);
        Files.createDirectories(file.getParent());
        Files.createFile(file);
        Instant built = Instant.now().plus(Duration.ofDays(1));
        Path jar = Files.setLastModifiedTime(Files.createFile(checkout.resolve("jobcon.jar")), FileTime.from(built));
        assertThat(StaleJarCheck.isStale(checkout.toFile(), jar.toFile())).isFalse();

        Files.setLastModifiedTime(file, FileTime.from(built.plusSeconds(5)));

        assertThat(StaleJarCheck.isStale(checkout.toFile(), jar.toFile())).isEqualTo(stale);
    }
}
