package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jobcon.ide.kit.command.MenuCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test that ends halfway must not fail the ones after it. */
class IdeRigTest {
    @Test
    void closingLeavesNoDialogEvenIfOneBringsBackAnother(@TempDir Path temp) {
        try (IdeRig ide = IdeRig.welcome(temp)) {
            ide.perform(MenuCommand.NEW_PROJECT);
            ide.setText("project.name", "");
            ide.answer("Create");
            assertThat(ide.text("message")).contains("needs a name");
        }
        try (IdeRig ide = IdeRig.welcome(temp)) {
            assertThat(ide.get(Showing::modalDialogs)).isEmpty();
        }
    }
}
