package jobcon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jobcon.assembler.Options;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports name files by the paths that a build error would give. */
class ReportPathsTest {
    private static final String MAIN = """
            .include "parts/outer.asm"
            .include "shared.asm"
            .main
            call outer
            @idle: jmp @idle
            .end
            """;

    @TempDir
    Path temporary;

    /** Relative to where the command runs. */
    private Path game;

    /** Absolute. */
    private Path shared;

    @BeforeEach
    void writeAGame() throws IOException {
        game = Path.of("").toAbsolutePath().relativize(temporary).resolve("my game");
        shared = temporary.resolve("include").resolve("shared.asm");
        write(game.resolve("main.asm"), MAIN);
        write(game.resolve("parts/outer.asm"), ".proc outer\ncall inner\nret\n.end");
        write(shared, ".proc inner\nmov a, 1\ndiv a, [DIP]\nret\n.end");
    }

    @Test
    void aFaultNamesEachFileAsTheBuildFoundIt() {
        assertThat(run(game).err())
                .contains(
                        "at " + shared + ":3 in inner",
                        "called from " + game.resolve("parts/outer.asm") + ":2 in outer",
                        "called from " + game.resolve("main.asm") + ":4 in main");
    }

    @Test
    void theMainFileIsNamedAsItWasTyped() throws IOException {
        Path typed = game.resolve("parts/../main.asm");
        assertThat(run(typed).err()).contains("called from " + typed + ":4 ");

        write(game.resolve("main.asm"), MAIN.replace("call outer", "call nothing"));
        assertThat(run(typed).err()).contains(typed + ":4:");
    }

    @Test
    void aWatchdogResetNamesItsFile() throws IOException {
        write(shared, ".proc inner\nmov [WATCHDOG], 0\n@hang: test [DIP]\nbeq @hang\nret\n.end");

        assertThat(run(game).err()).contains("watchdog", "at " + shared + ":");
    }

    @Test
    void aLibraryFileKeepsItsName() throws IOException {
        write(game.resolve("std/text.asm"), "");
        GameLoader.LoadResult loaded = new GameLoader(Options.DEFAULT).load(game);

        assertThat(loaded.paths().pathOf("std/text.asm")).isEqualTo("std/text.asm");
        assertThat(loaded.paths().pathOf("./std/text.asm"))
                .isEqualTo(game.resolve("std/text.asm").toString());
    }

    @Test
    void aCartridgeNamesTheSourcesThatAreBesideIt() throws IOException {
        Path cartridge = game.resolve("game.cart");
        Invocation.jobcon("asm", game, "-I", shared.getParent(), "-o", cartridge);
        Files.delete(game.resolve("parts/outer.asm"));

        assertThat(Invocation.jobcon("run", cartridge, "--headless", "--frames=1")
                        .err())
                .contains("called from parts/outer.asm:2 ", "called from " + game.resolve("main.asm") + ":4 ");
    }

    @Test
    void aCartridgeIsTheSameHoweverItsSourceIsNamed() {
        Path one = temporary.resolve("one.cart");
        Path other = temporary.resolve("other.cart");
        Invocation.jobcon("asm", game, "-I", shared.getParent(), "-o", one);
        Invocation.jobcon("asm", game.toAbsolutePath(), "-I", game.resolve("../include"), "-o", other);

        assertThat(one).hasSameBinaryContentAs(other);
    }

    private Invocation run(Path source) {
        return Invocation.jobcon("run", source, "-I", shared.getParent(), "--headless", "--frames=100");
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
