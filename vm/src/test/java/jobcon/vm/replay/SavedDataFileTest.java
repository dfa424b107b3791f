package jobcon.vm.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedDataFileTest {
    @TempDir
    Path home;

    @Test
    void opensAFileOfVersion1() throws FileException {
        byte[] saved = new SavedDataFile(Path.of("src/test/resources/replay/version-1.sav")).read();

        assertThat(saved).hasSize(256).startsWith(0, 1, 2).endsWith(254, 255);
    }

    @Test
    void savesFollowTheIdThroughARebuild() throws FileException {
        byte[] saved = new byte[256];
        saved[255] = 42;
        file("swarm", 1).write(saved);

        assertThat(file("swarm", 2).read()).isEqualTo(saved);
        assertThat(file("other", 1).read()).isEqualTo(new byte[256]);
    }

    @Test
    void eachIdHasItsOwnFileInsideTheFolder() {
        List<Path> paths = Stream.of("a/b", "a_b", "A_B", "../../x", "/x", "C:\\x", "..", "\0", "é".repeat(999), "")
                .map(id -> file(id, 1).path())
                .toList();

        assertThat(paths)
                .doesNotHaveDuplicates()
                .doesNotContain(file("", 2).path())
                .allSatisfy(path -> {
                    assertThat(path).hasParentRaw(home.resolve("saves"));
                    assertThat(path.getFileName().toString()).matches("[a-z0-9_.-]{1,60}");
                });
    }

    @Test
    void aDamagedFileIsRefused() throws IOException, FileException {
        SavedDataFile file = file("swarm", 1);
        file.write(new byte[256]);
        byte[] bytes = Files.readAllBytes(file.path());
        bytes[100]++;
        Files.write(file.path(), bytes);

        assertThatThrownBy(file::read).hasMessageContainingAll(file.path().toString(), "checksum");
    }

    private SavedDataFile file(String saveId, int code) {
        Program program = new Program(Bytes.of(new byte[] {(byte) code}), 0x6000, 0, 0, JobOrder.SLOT, List.of());
        return SavedDataFile.of(
                new Cartridge("", saveId, program, Graphics.NONE, Bytes.EMPTY, DebugInfo.NONE),
                new UserFolders(home, home));
    }
}
