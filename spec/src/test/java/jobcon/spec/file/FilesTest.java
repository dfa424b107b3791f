package jobcon.spec.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16LE,false",
        "UTF-16BE,true",
        "UTF-16BE,false",
        "ISO-8859-1,false"
    })
    void textReadsTheSameHoweverItWasSaved(Charset charset, boolean marked) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            String saved = (marked ? "\uFEFF" : "") + "nop ; café" + lineEnd + lineEnd + "ret";
            assertThat(TextFile.decode(saved.getBytes(charset)))
                    .isEqualTo(new TextFile("nop ; café\n\nret", charset, marked, lineEnd));
        }
    }

    @Test
    void replacingAFileLeavesNothingElseBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("game.cart"), "old");

        AtomicFile.write(file, "new".getBytes(UTF_8));

        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("game.cart");
    }

    @Test
    void aWriteRemovesOnlyTheDraftsThatNobodyIsWriting() throws IOException {
        Files.writeString(folder.resolve(".jobcon-dead-1.tmp"), "left by a kill");
        Files.writeString(folder.resolve(".jobcon-notes.tmp"), "a user's own");
        try (FileChannel busy =
                FileChannel.open(Files.createFile(folder.resolve(".jobcon-beef-1.tmp")), StandardOpenOption.WRITE)) {
            busy.lock();
            try (AtomicFile slow = AtomicFile.open(folder.resolve("run.gif"))) {
                AtomicFile.write(folder.resolve("game.cart"), new byte[1]);
                slow.commit();
            }
        }

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("game.cart", "run.gif", ".jobcon-notes.tmp", ".jobcon-beef-1.tmp");
    }

    @Test
    void aLinkStaysOneEvenBeforeItsFileIsThere() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("game.cart"));

        AtomicFile.write(link, "old".getBytes(UTF_8));
        AtomicFile.write(link, "new".getBytes(UTF_8));

        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("game.cart")).hasContent("new");
    }

    @Test
    void failuresNameTheFileAndTheCause() throws IOException {
        Path missing = folder.resolve("none/game.cart");
        Path huge = Files.write(folder.resolve("huge.cart"), new byte[BoundedFile.LIMIT + 1]);
        Path text = Files.writeString(folder.resolve("text.cart"), "hello");

        assertThatThrownBy(() -> UserFile.write(missing, new byte[1]))
                .hasMessage(missing + ": error: cannot write this file: no such file or folder");
        assertThatThrownBy(() -> UserFile.read(folder)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> CartridgeFile.read(huge)).hasMessageEndingWith("larger than the limit of 16 MiB");
        assertThatThrownBy(() -> CartridgeFile.read(text)).hasMessageEndingWith("it is not a Jobcon cartridge");
    }

    @Test
    void userFoldersFollowThePlatform() {
        Path home = Path.of("home");
        assertThat(UserFolders.of("Linux", home, Map.of("XDG_CONFIG_HOME", "conf")))
                .isEqualTo(new UserFolders(Path.of("conf/jobcon"), Path.of("home/.local/share/jobcon")));
        assertThat(UserFolders.of("Mac OS X", home, Map.of()).data())
                .isEqualTo(Path.of("home/Library/Application Support/Jobcon"));
        assertThat(UserFolders.of("Windows 11", home, Map.of("APPDATA", "roam")).settings())
                .isEqualTo(Path.of("roam/Jobcon"));
        assertThat(UserFolders.of("Linux", home, Map.of("JOBCON_HOME", "here")).data())
                .isEqualTo(Path.of("here"));
    }
}
