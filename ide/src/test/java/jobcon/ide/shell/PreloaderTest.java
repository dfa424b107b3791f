package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Theme;
import org.fife.ui.autocomplete.AutoCompletion;
import org.junit.jupiter.api.Test;

class PreloaderTest {
    @Test
    void findsThePackageAndThoseBelowItInAFolderOfClasses() throws Exception {
        assertThat(Preloader.classNames("jobcon.ide.kit", Ide.class))
                .contains(AssetEditor.Maker.class.getName(), Theme.class.getName())
                .allMatch(name -> name.startsWith("jobcon.ide.kit."));
    }

    @Test
    void findsOnlyTheClassesOfAPackageInAJar() throws Exception {
        assertThat(Preloader.classNames("org.fife.ui.autocomplete", AutoCompletion.class))
                .contains("org.fife.ui.autocomplete.AutoCompletePopupWindow")
                .allMatch(name -> name.matches("org\\.fife\\.ui\\.autocomplete\\.[\\w$-]+"));
    }
}
