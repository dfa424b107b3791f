package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import jobcon.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CaptureOptionsTest {
    /** Every picture differs from the one before. Once a second it prints a line, and B faults. */
    private static final String GAME = """
            .var    ticks: byte

            .job    square, sprite
                    mov     [spr.tile], 1
            @turn:  inc     [spr.x]
                    and     [spr.x], 127
                    yield
                    jmp     @turn
            .end

            .main
                    spawn   square
            @frame: dispatch
                    inc     [ticks]
                    cmp     [ticks], 60
                    bne     @pad
                    mov     [ticks], 0
                    mov     [DEBUG_OUT], 10
            @pad:   test    [PAD1], PAD_B
                    beq     @rest
                    mov     a, 1
                    div     a, [DIP]
            @rest:  wait
                    jmp     @frame
            .end
            """;

    @TempDir
    Path folder;

    @Test
    void bothAreWrittenUpToAFaultWithNoProgressLineInAPipe() throws Exception {
        Path input = Files.writeString(folder.resolve("run.input"), "29 b\n90 end\n");
        Invocation run = jobcon("run", game(), "--headless", "--input", input, "--gif", gif(), "--wav", wav());

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).doesNotContain("capturing");
        assertThat(pictures()).isEqualTo(25);
        assertThat(samples()).isEqualTo(24_000);
    }

    @Test
    void anOutputThatIsAnInputOrAnotherOutputIsRefused() throws IOException {
        Path game = game();

        assertThat(jobcon("run", game, "--headless", "--gif", game).err()).contains("it is also an input");
        assertThat(jobcon("run", game, "--headless", "--wav", game).status()).isEqualTo(1);
        assertThat(jobcon("run", game, "--headless", "--gif", gif(), "--wav", gif())
                        .err())
                .contains("two outputs");
        assertThat(game).hasContent(GAME);
        assertThat(folder.toFile().list()).containsExactly("main.asm");
    }

    @Test
    void aFullDiskEndsAnEndlessRunAndTheOtherFileIsKept() throws Exception {
        assumeTrue(Files.isWritable(Path.of("/dev/full")), "this system has no /dev/full");
        Invocation run = jobcon("run", game(), "--headless", "--gif", "/dev/full", "--wav", wav());

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("/dev/full: error: cannot write this file: ");
        assertThat(samples()).isPositive();
    }

    @Test
    void onATerminalTheProgressLineMakesWayForOutputAndIsGoneAtTheEnd() throws IOException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Main.run(
                Terminal.interactive(screen, screen),
                "run",
                game().toString(),
                "--headless",
                "--frames=130",
                "--wav=" + wav());

        assertThat(screen.toString(UTF_8)).startsWith("\rcapturing: 0:00 of 0:02 (0%)");
        assertThat(screen.toString(UTF_8).split("\n", -1)).hasSize(3).allMatch(line -> line.matches("(?s)|.*\r +\r"));
    }

    @Test
    void fiveMinutesFitASmallHeapAndSurviveBeingInterrupted() throws Exception {
        Process process = ChildJvm.of(
                        List.of("-Xmx48m", "-XX:+UseSerialGC"),
                        Main.class,
                        "run",
                        game().toString(),
                        "--headless",
                        "--gif=" + gif(),
                        "--wav=" + wav())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assumeTrue(process.supportsNormalTermination(), "this system cannot ask a process to end");
            assertThat(process.getInputStream().readNBytes(300)).hasSize(300);
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }

        assertThat(samples()).isGreaterThanOrEqualTo(300 * 48_000);
        assertThat(pictures()).isGreaterThanOrEqualTo(300 * 50);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("main.asm", "run.gif", "run.wav");
    }

    private Path game() throws IOException {
        return Files.writeString(folder.resolve("main.asm"), GAME);
    }

    private Path gif() {
        return folder.resolve("run.gif");
    }

    private Path wav() {
        return folder.resolve("run.wav");
    }

    private int pictures() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(Files.readAllBytes(gif())))) {
            reader.setInput(in);
            return reader.getNumImages(true);
        }
    }

    private long samples() throws Exception {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav().toFile())) {
            assertThat(Files.size(wav())).isEqualTo(44 + 2 * in.getFrameLength());
            return in.getFrameLength();
        }
    }
}
