package jobcon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import jobcon.assembler.Options;
import jobcon.cli.GameLoader.LoadResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceWatcherTest {
    @TempDir
    Path folder;

    private final StringBuilder reported = new StringBuilder();
    private SourceWatcher watcher;

    @BeforeEach
    void watchAProject() throws IOException {
        write(
                "main.asm",
                ".include \"title.asm\"\n.main\n@idle: jmp @idle\n.end\n.data level\n.incbin \"level.bin\"\n.end\n");
        write("title.asm", ".title \"one\"");
        write("level.bin", "1");
        GameLoader loader = new GameLoader(Options.DEFAULT);
        watcher = new SourceWatcher(loader, loader.load(folder), reported::append);
        assertThat(watcher.poll()).isEmpty();
    }

    @Test
    void seesAnIncludeSavedByRenaming() throws IOException {
        Files.move(
                write("title.tmp", ".title \"two\""), folder.resolve("title.asm"), StandardCopyOption.REPLACE_EXISTING);

        assertThat(reload().cartridge().orElseThrow().title()).isEqualTo("two");
    }

    @Test
    void seesAnAssetSavedInPlace() throws IOException {
        write("level.bin", "22");

        assertThat(reload().cartridge().orElseThrow().dataRom().toArray()).startsWith('2', '2');
    }

    @Test
    void reportsABrokenSaveAndSeesTheMissingFileArrive() throws IOException {
        write("title.asm", ".include \"later.asm\"");
        LoadResult broken = reload();
        assertThat(broken.cartridge()).isEmpty();
        assertThat(broken.messages()).contains("later.asm");
        assertThat(reported).hasToString(broken.messages());

        write("later.asm", ".title \"three\"");

        assertThat(reload().cartridge().orElseThrow().title()).isEqualTo("three");
    }

    @Test
    void seesAFileThatIsNamedInAnotherLetterCase() throws IOException {
        write("title.asm", ".include \"later.asm\"");
        // The folder's time may be too coarse to show two changes in a row.
        Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
        assertThat(reload().cartridge()).isEmpty();

        write("Later.asm", ".title \"two\"");
        assertThat(reload().messages()).contains("letter case");
        write("Later.asm", ".title \"three\"");

        assertThat(reload().cartridge().orElseThrow().title()).isEqualTo("three");
    }

    private LoadResult reload() {
        assertThat(watcher.poll()).as("a change that may be half done").isEmpty();
        LoadResult loaded = watcher.poll().orElseThrow();
        assertThat(watcher.poll()).as("no further change").isEmpty();
        return loaded;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
