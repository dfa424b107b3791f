package jobcon.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import jobcon.assembler.Assembler;
import jobcon.cli.Invocation;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.debuginfo.LabelInfo;
import jobcon.spec.file.CartridgeFile;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedDataFile;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs each release's {@code commands.txt}, in order, on a copy of its folder. */
class CommandsTest {
    /** A source may build other bytes than its release did, so the steps that build one are left to the other test. */
    @TestFactory
    List<DynamicTest> theKeptCartridgesPlayAsTheyDid(@TempDir Path temp) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Release release : Release.all()) {
            Path copy = temp.resolve(release.toString());
            release.copyTo(copy);
            Step.allOf(release).stream()
                    .filter(step -> !step.buildsKeptProgram())
                    .forEach(step -> tests.add(test(release, step, copy)));
        }
        return tests;
    }

    /** The same steps, with each kept cartridge replaced by what its source builds today. */
    @TestFactory
    List<DynamicTest> theSourcesBehaveAsTheyDid(@TempDir Path temp) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Release release : Release.all()) {
            Path copy = temp.resolve(release.toString());
            release.copyTo(copy);
            for (Path kept : new Release(copy).cartridges()) {
                rebuild(kept);
            }
            Step.allOf(release).forEach(step -> tests.add(test(release, step, copy)));
        }
        return tests;
    }

    private static void rebuild(Path cartridge) throws IOException {
        Cartridge rebuilt =
                Assembler.assemble(cartridge.resolveSibling("main.asm")).orThrow();
        Files.write(cartridge, CartridgeFormat.encode(rebuilt));
        if (cartridge.endsWith("0.1/world/game.cart")) {
            // This log shows the address of a label, which moves with the size of the library.
            LabelInfo round = rebuilt.debugInfo().labels().stream()
                    .filter(label -> label.name().equals("round"))
                    .findFirst()
                    .orElseThrow();
            Path log = cartridge.resolveSibling("log.txt");
            Files.writeString(log, Files.readString(log).replace("74B3", "%04X".formatted(round.address())));
        }
    }

    private static DynamicTest test(Release release, Step step, Path folder) {
        return dynamicTest(release + ": " + step.line(), () -> run(step, folder));
    }

    private static void run(Step step, Path folder) throws Exception {
        Invocation result = Invocation.jobcon(step.arguments().stream()
                .map(word -> word.replace("./", folder + File.separator))
                .toArray());
        for (String file : step.redirection()) {
            Files.writeString(folder.resolve(file), result.out());
        }

        assertThat(step.outcomes()).allMatch(outcome -> outcome.matches("(status|prints|says|logs|writes) .+"));
        assertThat(result.status())
                .as(result.err())
                .isEqualTo(step.expected("status").stream()
                        .mapToInt(Integer::parseInt)
                        .findFirst()
                        .orElse(0));
        step.expected("prints").forEach(text -> assertThat(result.out()).contains(text));
        step.expected("says").forEach(text -> assertThat(result.err()).contains(text));
        for (String log : step.expected("logs")) {
            assertThat(result.out()).isEqualTo(Files.readString(folder.resolve(log)));
        }
        for (String files : step.expected("writes")) {
            String[] names = files.split(" like ", -1);
            Path written = folder.resolve(names[0]);
            assertThat(written).isRegularFile();
            if (names.length > 1) {
                assertThat(meaning(written)).as(files).isEqualTo(meaning(folder.resolve(names[1])));
            }
        }
    }

    /** What a file holds, apart from how it is encoded: a later release may write a later version. */
    private static Object meaning(Path file) throws Exception {
        String name = file.getFileName().toString();
        return switch (name.substring(name.lastIndexOf('.'))) {
            case ".cart" -> {
                Cartridge game = CartridgeFile.read(file);
                yield List.of(
                        game.title(), game.saveId(), game.program(), game.graphics(), game.dataRom(), game.revision());
            }
            case ".input" -> {
                InputRecording input = InputFile.read(file, 0);
                yield List.of(input.changes(), input.frames(), input.savedData());
            }
            case ".sav" -> new SavedDataFile(file).read();
            case ".png" -> pixels(file);
            case ".wav" -> samples(file);
            default -> throw new IllegalArgumentException("no way to compare " + name);
        };
    }

    static int[] pixels(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static Object[] samples(Path wav) throws Exception {
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(wav.toFile())) {
            return new Object[] {sound.getFormat().toString(), sound.readAllBytes()};
        }
    }
}
