package jobcon.cli;

import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.vm.replay.InputFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** An output replaces its own kind and nothing else. The samples are from 0.1, the listing and page cut short. */
class OutputKindsTest {
    private static final List<String> KINDS =
            List.of("cartridge", "listing", "page", "record", "save", "screenshot", "gif", "wav");

    @TempDir
    Path folder;

    private Path source;
    private Path cartridge;

    @BeforeEach
    void buildGame() throws IOException {
        source = Files.writeString(folder.resolve("game.asm"), ".main\n@frame: wait\n jmp @frame\n.end\n");
        cartridge = folder.resolve("game.cart");
        jobcon("asm", source);
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void anOutputReplacesAnEmptyFileOrItsOwnKind(String kind) throws IOException {
        Path empty = Files.createFile(folder.resolve("empty"));

        for (Path file : List.of(empty, empty, sample(kind))) {
            Invocation run = write(kind, file);
            assertThat(run.status()).as(run.err()).isZero();
        }
    }

    @ParameterizedTest
    @FieldSource("KINDS")
    void anOutputReplacesNoOtherKind(String kind) throws IOException {
        for (String other : KINDS) {
            if (!other.equals(kind)) {
                refused(kind, sample(other), ", not ");
            }
        }
        refused(kind, Files.writeString(folder.resolve("inc.inc"), "; Speeds\nFAST = 2\n"), "it exists and is not ");
        refused(kind, Files.writeString(folder.resolve("level.csv"), "1\n2\n"), "it exists and is not ");
    }

    @Test
    void aRecordingThatNamesSavedVariablesIsReplaced() throws IOException {
        for (int variables : List.of(1, 128)) {
            StringBuilder text = new StringBuilder("version 2\nsaved 01\n");
            for (int i = 0; i < variables; i++) {
                text.append("word %d best_times_of_each_level[%d].frames\n".formatted(2 * i, i));
            }
            Invocation run = write("record", Files.writeString(folder.resolve("run.input"), text + "5 end\n"));
            assertThat(run.status()).as(run.err()).isZero();
        }
    }

    @Test
    void artOfTheScreensSizeIsNoCapture() throws IOException {
        BufferedImage art = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        art.setRGB(200, 200, 0x123456);
        ImageIO.write(art, "png", folder.resolve("art.png").toFile());
        ImageIO.write(art, "gif", folder.resolve("art.gif").toFile());

        refused("screenshot", folder.resolve("art.png"), "is not a Jobcon screenshot");
        refused("gif", folder.resolve("art.gif"), "is not a GIF captured by Jobcon");
    }

    @Test
    void aScreenshotThatASourceUsesIsAnAsset() throws IOException {
        Path title = Files.move(
                sample("screenshot"),
                Files.createDirectory(folder.resolve("art")).resolve("title.png"));
        Path user = Files.writeString(folder.resolve("title.asm"), "; .map title, \"art/title.png\"\n");
        assertThat(write("screenshot", title).status()).isZero();

        Files.writeString(user, ".map title, \"art/title.png\"\n");
        refused("screenshot", title, "it is an asset of " + user);
    }

    @Test
    void theWritersThatTheIdeAndPlayerCallKeepTheRuleToo() throws IOException {
        Path save = sample("save");

        assertThatThrownBy(() -> CartridgeFile.write(save, CartridgeFile.read(cartridge)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("it is saved data, not a cartridge");
        assertThatThrownBy(() -> InputFile.write(save, InputFile.parse("run", "1 end", 0)))
                .hasMessageContaining("it is saved data, not an input file");
    }

    private void refused(String kind, Path file, String cause) throws IOException {
        byte[] before = Files.readAllBytes(file);
        Invocation run = write(kind, file);

        assertThat(run.err())
                .startsWith(file + ": error: cannot write this file: ")
                .contains(cause);
        assertThat(run.status()).isEqualTo(1);
        assertThat(file).hasBinaryContent(before);
    }

    private Invocation write(String kind, Path file) {
        return switch (kind) {
            case "cartridge" -> jobcon("asm", source, "-o", file);
            case "listing" -> jobcon("asm", source, "--listing", file);
            case "page" -> jobcon("export", cartridge, "-o", file);
            default -> jobcon("run", cartridge, "--headless", "--frames=2", "--" + kind, file);
        };
    }

    private Path sample(String kind) throws IOException {
        try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream("outputs-0.1/" + kind))) {
            return Files.write(folder.resolve("old-" + kind), in.readAllBytes());
        }
    }
}
