package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.ide.workspace.Workspace;
import org.fife.ui.autocomplete.AutoCompletion;
import org.junit.jupiter.api.Test;

class PreloaderTest {
    @Test
    void findsThePackageAndThoseBelowItInAFolderOfClasses() throws Exception {
        assertThat(Preloader.namesBeside(Workspace.class))
                .contains("jobcon.ide.workspace.Buffer$Change", "jobcon.ide.service.language.Typing")
                .allMatch(name -> name.startsWith("jobcon.ide.workspace."));
    }

    @Test
    void findsOnlyTheClassesOfAPackageInAJar() throws Exception {
        assertThat(Preloader.namesBeside(AutoCompletion.class))
                .contains("org.fife.ui.autocomplete.AutoCompletePopupWindow")
                .allMatch(name -> name.matches("org\\.fife\\.ui\\.autocomplete\\.[\\w$-]+"));
    }
}
