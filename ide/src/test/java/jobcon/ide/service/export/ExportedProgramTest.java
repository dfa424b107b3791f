package jobcon.ide.service.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.GraphicsEnvironment;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jobcon.cli.Invocation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The jar and the application, made by the command and run as processes of their own. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExportedProgramTest {
    private static final Path COUNTER = Path.of("../.ci/counter.asm");
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final AppLayout LAYOUT = AppLayout.ofThisSystem();
    private static final String APP_NAME = AppName.launcher("Café: \"Up/Down\" & Go!", "");
    private static final String APP_FOLDER = LAYOUT == AppLayout.MACOS ? APP_NAME : "Cafe Up Down Go!";

    private static Path jar;

    @TempDir
    Path folder;

    @BeforeAll
    static void exportTheJar(@TempDir Path shared) throws IOException {
        jar = Files.createDirectory(shared.resolve("my #1 game!")).resolve("counter.jar");
        assertThat(jobcon("export", COUNTER, "-o", jar)).isEqualTo(new Invocation(0, "", ""));
    }

    @Test
    void theJarHoldsThePlayerAndItsLicencesAndNoTools() throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            "META-INF/LICENSE",
                            "META-INF/NOTICE.txt",
                            "org/apache/commons/io/output/WriterOutputStream.class",
                            "windows/x64/org/lwjgl/lwjgl.dll",
                            "org/objectweb/asm/ClassWriter.class",
                            "META-INF/services/jobcon.vm.core.Translator")
                    .noneMatch(name -> name.matches(
                            "(jobcon/(assembler|cli|ide|manual|samples)|std|picocli|org/(antlr|fife))/.*"));
            assertThat(zip.getInputStream(zip.getEntry("META-INF/LICENSE-player.txt")))
                    .asString(UTF_8)
                    .contains(Files.readString(Path.of("../LICENSE")), "Lightweight Java Game Library");
        }
    }

    @Test
    void theJarLogsAndKeepsItsSavedData() throws IOException, InterruptedException {
        assertThat(firstLineOf(JAVA, "-jar", jar.toString())).isEqualTo("run 1");
        assertThat(firstLineOf(JAVA, "-jar", jar.toString())).isEqualTo("run 2");
    }

    @Test
    void anotherJarIsNotReplaced() throws IOException {
        Path library = folder.resolve("library.jar");
        try (FileSystem zip = FileSystems.newFileSystem(library, Map.of("create", true))) {
            Files.writeString(zip.getPath("notes.txt"), "mine");
        }
        byte[] before = Files.readAllBytes(library);

        assertThat(jobcon("export", COUNTER, "-o", library).status()).isEqualTo(1);
        assertThat(library).hasBinaryContent(before);
    }

    @Test
    void anApplicationReplacesAnEarlierOneAndKeepsWhatWasAddedToIt() throws IOException, InterruptedException {
        Path image = LAYOUT.image(folder, APP_FOLDER);
        Files.copy(jar, Files.createDirectories(LAYOUT.app(image)).resolve("game.jar"));
        Files.writeString(LAYOUT.app(image).resolve(APP_NAME + ".cfg"), "");
        Path outdated = Files.createDirectories(LAYOUT.runtime(image)).resolve("outdated");
        Files.writeString(outdated, "");
        Path added = Files.createDirectories(image.resolve("docs")).resolve("README.txt");
        Files.writeString(added, "mine");
        Path program = LAYOUT.program(image, APP_NAME);

        assertThat(jobcon("export", COUNTER, "--app", "-o", folder)).isEqualTo(new Invocation(0, program + "\n", ""));

        assertThat(folder.toFile().listFiles()).containsExactly(image.toFile());
        assertThat(outdated).doesNotExist();
        assertThat(added).hasContent("mine");
        Path launcher = LAYOUT == AppLayout.MACOS ? image.resolve("Contents/MacOS/" + APP_NAME) : program;
        assertThat(firstLineOf(launcher.toString())).isEqualTo("run 1");
    }

    @Test
    void anApplicationReplacesNoOtherFolder() throws IOException {
        Path notes = Files.createDirectory(LAYOUT.image(folder, APP_FOLDER)).resolve("notes.txt");
        Files.writeString(notes, "mine");

        Invocation run = jobcon("export", COUNTER, "--app", "-o", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("this is not an earlier export");
        assertThat(notes).hasContent("mine");
        assertThat(jobcon("export", COUNTER, "--app", "-o", notes).err()).contains("notes.txt is not a folder");
        assertThat(jobcon("export", COUNTER, "--app", "-o", jar).status()).isEqualTo(2);
    }

    @Test
    void aJavaWithNoJpackageSaysSo() throws IOException, InterruptedException {
        Path output = folder.resolve("dist");
        List<String> java = List.of(JAVA, "--limit-modules=java.desktop", "-cp", System.getProperty("java.class.path"));
        ProcessBuilder command = new ProcessBuilder(java.toArray(String[]::new)).redirectErrorStream(true);
        command.command().addAll(List.of("jobcon.cli.Main", "export", COUNTER.toString(), "--app", "-o=" + output));
        Process export = command.start();

        assertThat(export.getInputStream()).asString(UTF_8).contains("this Java has no jpackage");
        assertThat(export.waitFor()).isEqualTo(1);
        assertThat(output).doesNotExist();
    }

    /** Starts a game, and ends it with a signal once it has logged a line. */
    private String firstLineOf(String... command) throws IOException, InterruptedException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "it needs a display");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("JOBCON_HOME", folder.resolve("home").toString());
        builder.environment().put("LC_ALL", "C");
        Process game = builder.directory(folder.toFile()).start();
        try (BufferedReader log = game.inputReader(UTF_8)) {
            return log.readLine();
        } finally {
            game.destroy();
            game.waitFor();
        }
    }
}
