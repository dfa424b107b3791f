package jobcon.cli.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path folder;

    @Test
    void theSecondJvmGetsTheUsersOptionsAndArgumentsWhole() {
        ClassDataArchive archive = new ClassDataArchive(Path.of("my games.jar"), Path.of("my cache"));

        assertThat(Launcher.command(archive, List.of("-Xmx1g"), List.of("asm", "a b", "")))
                .contains("-XX:SharedArchiveFile=my cache", "-XX:TieredStopAtLevel=1")
                .endsWith("-Xmx1g", "-jar", "my games.jar", "asm", "a b", "");
        assertThat(Launcher.command(archive, List.of(), List.of("run", "game"))).contains("-XX:TieredStopAtLevel=1");
        assertThat(Launcher.command(archive, List.of(), List.of("run", "game", "--watch")))
                .doesNotContain("-XX:TieredStopAtLevel=1");
    }

    @Test
    void aCommandThatASecondJvmWouldChangeStaysInTheFirst() {
        List<String> quoted = List.of("run", "--print", "\"a\"*2");
        List<String> application = List.of("-Djpackage.app-path=jobcon");

        assertThat(Launcher.canRelaunch("Linux", application, quoted)).isTrue();
        assertThat(Launcher.canRelaunch("Windows 10", List.of(), quoted)).isFalse();
        assertThat(Launcher.canRelaunch("Mac OS X", application, List.of())).isFalse();
        assertThat(Launcher.canRelaunch("Linux", List.of("-XX:+UseG1GC"), List.of()))
                .isFalse();
    }

    @Test
    void aFileOrNoArgumentGetsTheOptionsOfTheIde() {
        assertThat(JvmOptions.of(List.of("game.asm")))
                .isEqualTo(JvmOptions.of(List.of()))
                .contains("-XX:+UseSerialGC", "-XX:Tier3DelayOn=1")
                .allMatch(option -> option.startsWith("-X"));
    }

    @Test
    void aFileMayBeNamedLikeAWordOfTheTable() {
        assertThat(List.of("", "#", "all", "play", "ide"))
                .allSatisfy(name -> assertThat(JvmOptions.of(List.of(name))).isEqualTo(JvmOptions.of(List.of())));
    }

    @Test
    void aNewJarOrAnUpdatedJavaGetsAnotherArchive() throws IOException {
        Path jar = Files.writeString(folder.resolve("jobcon.jar"), "1");
        Path modules = Files.createDirectory(folder.resolve("lib")).resolve("modules");
        Files.writeString(modules, "1");
        String first = ClassDataArchive.name(jar, folder);
        assertThat(ClassDataArchive.name(jar, folder)).isEqualTo(first);

        Files.setLastModifiedTime(modules, FileTime.fromMillis(1000));
        String updated = ClassDataArchive.name(jar, folder);
        Files.writeString(jar, "22");

        assertThat(List.of(first, updated, ClassDataArchive.name(jar, folder))).doesNotHaveDuplicates();
    }

    @Test
    void onlyTheOldestArchivesAreDeleted() throws IOException {
        List<String> oldestFirst = List.of("jobcon.jar", "d.classes", "c.classes", "b.classes", "a.classes");
        for (String name : oldestFirst) {
            Files.setLastModifiedTime(
                    Files.createFile(folder.resolve(name)), FileTime.fromMillis(1000L * oldestFirst.indexOf(name)));
        }

        ArchiveMaker.deleteOldest(folder.toFile());

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("jobcon.jar", "a.classes", "b.classes", "c.classes");
    }
}
