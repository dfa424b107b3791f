package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jobcon.ChildJvm;
import jobcon.spec.file.FileException;
import jobcon.vm.replay.InputFile;
import jobcon.vm.saves.SavedDataFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** No slip in an output's name, and no output that fails, costs another file. */
class OutputPathCheckTest {
    private static final String AN_INPUT = "it is also an input";
    private static final List<String> RUN_OUTPUTS = List.of("--record", "--save", "--screenshot", "--gif", "--wav");

    @TempDir
    Path folder;

    private Path links;
    private Path source;

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(folder.resolve("part.inc"), "table: .incbin \"table.bin\"\n");
        Files.writeString(folder.resolve("table.bin"), "123");
        source = Files.writeString(folder.resolve("game.s"), """
                .include "part.inc"
                .main
                @frame: inc.b   [SAVED]
                        mov     [DEBUG_OUT], 10
                        wait
                        jmp     @frame
                .end
                """);
        links = Files.createDirectory(folder.resolve("links"));
        Files.createSymbolicLink(links.resolve("folder"), folder);
    }

    @Test
    void noOutputReplacesASourceAnIncludeOrAnAsset() throws IOException {
        for (String name : List.of("game.s", "part.inc", "table.bin")) {
            Path input = folder.resolve(name);
            String before = Files.readString(input);

            refused(jobcon("asm", source, "-o", input), AN_INPUT);
            refused(jobcon("asm", source, "--listing", input), AN_INPUT);
            refused(jobcon("export", source, "-o", input), AN_INPUT);
            RUN_OUTPUTS.forEach(flag -> refused(run(source, flag, input), AN_INPUT));
            assertThat(input).hasContent(before);
        }
    }

    @Test
    void norTheCartridgeOrTheInputFile() throws IOException {
        jobcon("asm", source);
        Path cartridge = folder.resolve("game.cart");
        Path input = Files.writeString(folder.resolve("run.input"), "1 end\n");

        refused(jobcon("export", cartridge, "-o", cartridge), AN_INPUT);
        RUN_OUTPUTS.forEach(flag -> refused(run(cartridge, flag, cartridge), AN_INPUT));
        RUN_OUTPUTS.forEach(flag -> refused(run(cartridge, "--input", input, flag, input), AN_INPUT));
    }

    @Test
    void anInputIsKnownByAnyOfItsNames() throws IOException {
        for (Path name : List.of(
                folder.resolve("./game.s"),
                links.resolve("folder/game.s"),
                Files.createSymbolicLink(links.resolve("soft"), source),
                Files.createLink(links.resolve("hard"), source))) {
            refused(jobcon("asm", source, "-o", name), AN_INPUT);
        }
        Path overTheLink = links.resolve("folder/../" + folder.getFileName() + "/alone.s");
        Path alone = Files.writeString(folder.resolve("alone.s"), ".main\n@idle: jmp @idle\n.end\n");
        refused(jobcon("asm", overTheLink, "-o", alone), AN_INPUT);
    }

    @Test
    void twoOutputsCannotBeOneFileEvenIfItIsNotThereYet() throws IOException {
        Path first = folder.resolve("out");
        Path link = Files.createSymbolicLink(links.resolve("out"), first);

        for (Path second : List.of(folder.resolve("./out"), links.resolve("folder/out"), link)) {
            refused(jobcon("asm", source, "-o", first, "--listing", second), "it is given for two outputs");
        }
        for (String flag : RUN_OUTPUTS.subList(1, RUN_OUTPUTS.size())) {
            refused(run(source, RUN_OUTPUTS.get(0), first, flag, link), "it is given for two outputs");
        }
        assertThat(first).doesNotExist();
    }

    @Test
    void anOutputThatCannotBeOpenedIsRefusedBeforeTheRun() throws IOException {
        Path loop = Files.createSymbolicLink(links.resolve("loop"), Path.of("loop"));

        RUN_OUTPUTS.forEach(flag -> refused(run(source, flag, loop), "it is a link that leads back to itself"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLogThatStandardOutputIsAddedToKeepsItsEarlierLines() throws IOException, InterruptedException {
        Path log = Files.writeString(folder.resolve("build.log"), "yesterday\n");
        Process process = ChildJvm.of(List.of(), Main.class, "asm", source.toString(), "--listing=/dev/stdout")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();

        assertThat(process.waitFor()).isZero();
        assertThat(log).content().startsWith("yesterday\n").contains("[DEBUG_OUT], 10");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onAFullDiskEachLossIsNamedAndTheOtherFilesAreWritten() throws FileException {
        Path save = folder.resolve("game.sav");
        Invocation run = run(source, "--screenshot", "/dev/full", "--record", "/dev/full", "--save", save);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith("/dev/full: error: cannot write this file: "));
        assertThat(new SavedDataFile(save).read()[0]).isEqualTo((byte) 3);
    }

    @Test
    void aClosedPipeEndsAnEndlessRunAndItsFilesAreWritten() throws IOException, FileException {
        Path save = folder.resolve("game.sav");
        Path record = folder.resolve("run.input");
        Path picture = folder.resolve("last.png");
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        ExitStatus status = Main.run(
                new Terminal(new PrintStream(closed, true, UTF_8), new PrintStream(err, true, UTF_8)),
                "run",
                source.toString(),
                "--headless",
                "--save=" + save,
                "--record=" + record,
                "--screenshot=" + picture);

        assertThat(status).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(err.toString(UTF_8)).startsWith("jobcon: error: cannot write to standard output");
        assertThat(Byte.toUnsignedInt(new SavedDataFile(save).read()[0]))
                .isPositive()
                .isEqualTo(InputFile.read(record, 0).frames());
        assertThat(picture).isNotEmptyFile();
    }

    @Test
    void aNewProjectThatFailsLeavesNoFileInTheWayOfTheNextTry() throws IOException {
        Path project = Files.createDirectory(folder.resolve("project"));
        Path obstacle = Files.writeString(project.resolve("foes"), "a file where a folder should be");

        assertThat(jobcon("new", project, "--from", "druaga").err()).contains("is not a folder");
        Files.delete(obstacle);
        assertThat(jobcon("new", project, "--from", "druaga").status()).isZero();
    }

    private static Invocation run(Object... arguments) {
        return jobcon(Stream.concat(Stream.of("run", "--headless", "--frames=3"), Stream.of(arguments))
                .toArray());
    }

    private static void refused(Invocation run, String cause) {
        assertThat(run.err()).endsWith(": error: cannot write this file: " + cause + "\n");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
    }
}
