package jobcon.ide.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.samples.BundledSamples;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways into a project, and out of it. */
class StartingTest {
    private static final String SOURCE = ".title \"First\"\n.main\n@idle:  jmp @idle\n.end\n";

    @TempDir
    Path temp;

    @Test
    void aClickOnASampleRunsTheUsersOwnCopy() throws IOException {
        Path copy = temp.resolve("games/sparks/main.asm");
        try (IdeRig ide = IdeRig.welcome(temp)) {
            ide.click("sample.sparks");

            ide.await("the game runs", () -> ide.debugModel().view().isPresent());
            ide.window().requireTitle("main.asm – sparks – Jobcon");
            assertThat(ide.get(() -> ide.editors().activeFile())).contains(copy);

            ide.perform(MenuCommand.CLOSE_PROJECT);
            Files.writeString(copy, SOURCE);
            ide.window().button("recent.sparks").requireVisible();
            ide.click("sample.sparks");

            assertThat(ide.text("editor.main.asm")).isEqualTo(SOURCE);
        }
    }

    @Test
    void aNewProjectReplacesNothing() throws IOException {
        Path taken = Files.createDirectories(temp.resolve("games/taken")).resolve("main.asm");
        Files.writeString(taken, SOURCE);
        try (IdeRig ide = IdeRig.welcome(temp)) {
            ide.click("welcome.NEW_PROJECT");
            ide.setText("project.name", "taken");
            ide.answer("Create");

            assertThat(ide.text("message")).contains("already exists");

            ide.answer("OK");
            ide.setText("project.name", "fresh");
            ide.answer("Create");
            ide.awaitBuild();

            ide.window().requireTitle("main.asm – fresh – Jobcon");
            JButton status = ide.window()
                    .button("status.build")
                    .requireText("No problems")
                    .target();
            assertThat(taken).hasContent(SOURCE);

            // No build can end while the event thread is here.
            assertThat(ide.get(() -> {
                        ide.host().workspace().openProject(taken);
                        return status.getText();
                    }))
                    .isEqualTo("Building…");
        }
    }

    @Test
    void everyWayOutAsksAboutUnsavedText() throws FileException {
        BundledSamples.load().copy("hello", temp.resolve("other"));
        IdeRig.open(temp, temp.resolve("other")).close();
        try (IdeRig ide = IdeRig.withSource(temp, SOURCE)) {
            ide.run(() -> ide.host().workspace().buffers().get(0).replace(0, 0, "; mine\n"));
            List<Runnable> waysOut = List.of(
                    () -> ide.run(() -> Toolkit.getDefaultToolkit()
                            .getSystemEventQueue()
                            .postEvent(new WindowEvent(ide.host().window(), WindowEvent.WINDOW_CLOSING))),
                    () -> ide.perform(MenuCommand.QUIT),
                    () -> ide.perform(MenuCommand.CLOSE_PROJECT),
                    () -> {
                        ide.perform(MenuCommand.WELCOME);
                        ide.click("recent.other");
                    },
                    () -> ide.click("sample.hello"));

            for (Runnable wayOut : waysOut) {
                wayOut.run();
                ide.answer("Cancel");
                ide.window().requireVisible().requireTitle("*main.asm – game – Jobcon");
            }
            ide.perform(MenuCommand.QUIT);
            ide.answer("Save");

            ide.await("the window is gone", () -> !ide.host().window().isDisplayable());
            assertThat(temp.resolve("game/main.asm")).hasContent("; mine\n" + SOURCE);
        }
    }

    @Test
    void anExportHasTheUnsavedTextAndOpensAsACartridge() throws FileException {
        Path cartridge = temp.resolve("game/game.cart");
        try (IdeRig ide = IdeRig.withSource(temp, SOURCE)) {
            ide.run(() -> ide.host().workspace().buffers().get(0).setText(SOURCE.replace("First", "Second")));
            ide.perform(MenuCommand.EXPORT_CARTRIDGE);
            ide.chooseFile(offered -> offered);
            ide.await("it is written", () -> Files.exists(cartridge));

            assertThat(CartridgeFile.read(cartridge).title()).isEqualTo("Second");

            Path page = temp.resolve("game/game.html");
            ide.perform(MenuCommand.EXPORT_WEB_PAGE);
            ide.chooseFile(offered -> offered);
            ide.await("the page is written", () -> Files.exists(page));

            assertThat(page).content(UTF_8).contains("<title>Second</title>");

            Path jar = temp.resolve("game/game.jar");
            ide.perform(MenuCommand.EXPORT_JAR);
            ide.chooseFile(offered -> offered);
            ide.await("the jar is written", () -> Files.exists(jar));
        }
        try (IdeRig ide = IdeRig.open(temp, cartridge)) {
            ide.window().requireTitle("game.cart – Jobcon");
            ide.window().panel("panel." + PanelId.DISASSEMBLY).requireVisible();
        }
    }
}
