package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportSubcommandTest {
    private static final Invocation SILENT = new Invocation(0, "", "");

    @TempDir
    Path folder;

    private Path source;
    private Path page;

    @BeforeEach
    void writeAGame() throws IOException {
        source = Files.writeString(
                folder.resolve("game.asm"), ".title \"Tag\"\n.main\nmov [BACKDROP], SHADE\n@idle: jmp @idle\n.end\n");
        page = folder.resolve("game.html");
    }

    @Test
    void aSourceAndItsCartridgeGiveTheSamePage() {
        Path again = folder.resolve("index.html");
        jobcon("asm", source, "-D", "SHADE=7", "--strip");

        assertThat(jobcon("export", source, "-D", "SHADE=7", "--strip")).isEqualTo(SILENT);
        assertThat(jobcon("export", folder.resolve("game.cart"), "-o", again)).isEqualTo(SILENT);

        assertThat(page).hasSameBinaryContentAs(again).content(UTF_8).contains("<title>Tag</title>");
    }

    @Test
    void thePageNamesNoOtherFileOrServer() {
        assertThat(jobcon("export", source, "-D", "SHADE=7")).isEqualTo(SILENT);

        assertThat(page)
                .content(UTF_8)
                .doesNotContainPattern("https?://(?!www.w3.org/2000/svg)")
                .doesNotContainPattern("\\s(src|href)=\"(?!data:)");
    }

    @Test
    void aFailedBuildLeavesTheEarlierPage() throws IOException {
        Files.writeString(page, "earlier");

        Invocation run = jobcon("export", source);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("game.asm:3:", "SHADE");
        assertThat(page).hasContent("earlier");
    }

    @Test
    void noOutputOfACartridgeReplacesASource() throws IOException {
        String text = Files.readString(source);
        Path cartridge = folder.resolve("game.cart");
        jobcon("asm", source, "-D", "SHADE");

        assertThat(jobcon("export", cartridge, "-o", source).err()).contains("game.asm: error:", "it is a source");
        assertThat(jobcon("run", cartridge, "--headless", "--frames=1", "--gif", source)
                        .status())
                .isEqualTo(1);
        assertThat(source).hasContent(text);
    }

    @Test
    void slipsAreRefused() throws IOException {
        Path cartridge = Files.writeString(folder.resolve("empty.cart"), "");

        assertThat(jobcon("export", source, "-D", "SHADE", "-o", source).err()).contains("it is also an input");
        assertThat(jobcon("export", cartridge).err()).contains("empty.cart: error: cannot read this file");
        assertThat(jobcon("export", cartridge, "-D", "SHADE").status()).isEqualTo(2);
    }
}
