package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserFolders;
import jobcon.vm.saves.SavedDataFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SignalTest {
    /** Saves a new number in every frame and logs it, so the periodic writes are nearly always behind. */
    private static final String COUNTER = """
            .saveid "counter"
            .main
            @frame: inc.b   [SAVED]
                    mov     [DEBUG_OUT], [SAVED]
                    wait
                    jmp     @frame
            .end
            """;

    @Test
    void theLastFramesSavedDataIsWrittenWhenTheProcessIsTerminated(@TempDir Path home) throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display: run the tests under xvfb-run");
        Cartridge counter = Assembler.assemble(COUNTER).orThrow();
        Process process = PlayerProcess.start(counter, home);
        try {
            assumeTrue(process.supportsNormalTermination(), "this system has no SIGTERM");
            assertThat(process.getInputStream().readNBytes(3)).containsExactly(1, 2, 3);
            // The handle leaves the process's output open, where Process.destroy would close it.
            process.toHandle().destroy();
            int frames = 3 + process.getInputStream().readAllBytes().length;
            process.waitFor();

            assertThat(SavedDataFile.of(counter, Path.of("game.cart"), new UserFolders(home, home))
                            .read()[0])
                    .isEqualTo((byte) frames);
        } finally {
            process.destroyForcibly();
        }
    }
}
