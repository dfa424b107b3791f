package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.text.TextRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewAssetsTest {
    private static final String CODE = ".main\n@idle:  wait\n        jmp     @idle\n.end\n";

    @TempDir
    Path temp;

    @Test
    void eachMakesItsFileAndItsLine() throws IOException {
        try (IdeRig ide = IdeRig.withSource(temp, "; A game.\n\n" + CODE)) {
            Path main =
                    ide.get(() -> ide.host().workspace().project().orElseThrow().main());
            Files.writeString(main.resolveSibling("taken.png"), "mine");
            ide.perform(MenuCommand.NEW_MAP);
            assertThat(ide.text("message")).contains("New Sprite Sheet");
            ide.answer("OK");

            ide.perform(MenuCommand.NEW_SHEET);
            refused(ide, "my art", "letters, digits");
            refused(ide, "PAD1", "name of the machine");
            refused(ide, "taken", "already exists");
            create(ide, "art");
            ide.perform(MenuCommand.NEW_MAP);
            refused(ide, "art", "called art already");
            create(ide, "cave");
            ide.perform(MenuCommand.NEW_SOUND);
            create(ide, "song");

            assertThat(ide.get(() -> ide.host().workspace().buffer(main).text()))
                    .isEqualTo("""
                    ; A game.

                    .tiles  art, "art.png", size = 16
                    .map    cave, "cave.csv", art
                            .include "std/sound.asm"
                            .music  "song.mml"

                    """ + CODE);
            ide.window().button("status.build").requireText("No problems");
            assertThat(main.resolveSibling("taken.png")).hasContent("mine");
            assertThat(ImageIO.read(main.resolveSibling("art.png").toFile()).getWidth())
                    .isEqualTo(8 * 16);
            assertThat(Files.readAllLines(main.resolveSibling("cave.csv"))).hasSize(16);

            goesTo(ide, new TextRange(main, 4, 28, 0), "art.png");
            goesTo(ide, new TextRange(main, 4, 18, 0), "cave.csv");
            goesTo(ide, new TextRange(main, 4, 10, 0), "cave.csv");
        }
    }

    private static void refused(IdeRig ide, String name, String reason) {
        ide.setText("asset.name", name);
        ide.answer("Create");
        assertThat(ide.text("message")).contains(reason);
        ide.answer("OK");
    }

    private static void create(IdeRig ide, String name) {
        ide.setText("asset.name", name);
        ide.answer("Create");
        ide.await(
                "it is open",
                () -> ide.editors()
                        .activeFile()
                        .orElseThrow()
                        .getFileName()
                        .toString()
                        .startsWith(name));
        ide.awaitBuild();
    }

    private static void goesTo(IdeRig ide, TextRange word, String file) {
        ide.run(() -> ide.host().goTo(word));
        ide.perform(MenuCommand.GO_TO_DEFINITION);
        ide.await(
                file + " is in front",
                () -> ide.editors().activeFile().equals(Optional.of(word.file().resolveSibling(file))));
    }
}
