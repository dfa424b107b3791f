package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.desktop.QuitResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.SwingUtilities;
import jobcon.ide.service.samples.BundledSamples;
import jobcon.spec.file.FileException;
import jobcon.vm.player.desktop.MacAppEvents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What macOS sends from the application menu, the Dock and the Finder. */
class IdeAppEventsTest implements QuitResponse {
    private static final String SOURCE = ".main\n@frame: wait\n        jmp @frame\n.end\n";

    private final List<String> answers = new CopyOnWriteArrayList<>();

    @TempDir
    Path temp;

    @Override
    public void performQuit() {
        answers.add("quit");
    }

    @Override
    public void cancelQuit() {
        answers.add("cancel");
    }

    @Test
    void quitAsksAboutUnsavedText() {
        try (IdeRig ide = IdeRig.withSource(temp, SOURCE)) {
            edit(ide);
            SwingUtilities.invokeLater(() -> events(ide).quit(this));
            ide.answer("Cancel");
            ide.await("macOS is told", () -> answers.equals(List.of("cancel")));
            ide.window().requireVisible();

            SwingUtilities.invokeLater(() -> events(ide).quit(this));
            ide.answer("Save");
            ide.await("the window is gone", () -> !ide.host().window().isDisplayable());
            assertThat(temp.resolve("game/main.asm")).hasContent("; mine\n" + SOURCE);
            assertThat(answers).doesNotContain("quit");
        }
    }

    @Test
    void quitWithNothingUnsavedDoesNotCancelALogOut() {
        try (IdeRig ide = IdeRig.withSource(temp, SOURCE)) {
            ide.run(() -> events(ide).quit(this));

            assertThat(ide.get(ide.host().window()::isDisplayable)).isFalse();
            assertThat(answers).isEmpty();
        }
    }

    @Test
    void anOpenDialogRefusesQuitAndDelaysAFileWhichAsksAboutUnsavedText() throws FileException {
        Path other = temp.resolve("other");
        BundledSamples.load().copy("hello", other);
        try (IdeRig ide = IdeRig.withSource(temp, SOURCE)) {
            edit(ide);
            SwingUtilities.invokeLater(events(ide)::about);
            ide.run(() -> {
                events(ide).quit(this);
                events(ide).open(List.of(other.resolve("main.asm").toFile()));
            });
            assertThat(answers).containsExactly("cancel");

            ide.answer("OK");
            ide.answer("Save");
            ide.await("the file opens", () -> ide.host().window().getTitle().endsWith("other – Jobcon"));
            assertThat(temp.resolve("game/main.asm")).hasContent("; mine\n" + SOURCE);
        }
    }

    private static void edit(IdeRig ide) {
        ide.run(() -> ide.host().workspace().buffers().get(0).replace(0, 0, "; mine\n"));
    }

    private static MacAppEvents events(IdeRig ide) {
        return ide.shell().appEvents();
    }
}
