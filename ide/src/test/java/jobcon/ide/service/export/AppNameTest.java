package jobcon.ide.service.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppNameTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Moth's Big Day! => Moth's Big Day!
            ../../up\\and/away => up and away
            "A" & <B>: $APPDIR; %PATH% => A B APPDIR PATH
            --verbose => verbose
            @arguments => arguments
            Vol. 2... => Vol 2
            Ёжик と Café => Ёжик と Café
            nul => nul Game
            ?/* => Game
            """)
    void onlyHarmlessCharactersStay(String title, String name) {
        assertThat(AppName.of(title, "", UTF_8)).isEqualTo(name);
    }

    @Test
    void lettersOutsideTheCodePageLoseTheirAccentsOrGo() {
        assertThat(AppName.of("Café Čapek 塔", "", Charset.forName("windows-1252")))
                .isEqualTo("Café Capek");
    }

    @Test
    void aFolderIsNamedInAsciiSoThatJavaStartsInAnyLocale() {
        assertThat(AppName.folder("Café", "source", AppLayout.WINDOWS)).isEqualTo("Cafe");
        assertThat(AppName.folder("Ёжик!", "hedgehog", AppLayout.LINUX)).isEqualTo("hedgehog");
    }

    @Test
    void aLongTitleFitsAFileName() {
        assertThat(AppName.of("𠀀".repeat(120), "", UTF_8)).isEqualTo("𠀀".repeat(48));
    }
}
