package jobcon.ide.service.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.project.WorkspaceFixture;
import jobcon.ide.service.project.WorkspaceTestBase;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;

class BuildServiceTest extends WorkspaceTestBase {
    @Test
    void aBurstOfTypingIsBuiltOnceFromTheUnsavedText() throws FileException {
        TextBuffer buffer = desk.open(WorkspaceFixture.GAME);
        ProjectBuild good = current();
        List<ProjectBuild> heard = new ArrayList<>();
        workspace.builds().onBuild(heard::add);
        "frob\n".chars().forEach(letter -> buffer.replace(buffer.text().length(), 0, Character.toString(letter)));
        assertThat(good.isCurrent(buffer)).isFalse();
        desk.until(() -> !workspace.builds().isStale());
        assertThat(heard).hasSize(1);
        assertThat(heard.get(0).assembly().diagnostics())
                .extracting(problem -> TextRange.of(problem.location()))
                .containsExactly(new TextRange(desk.main, 6, 1, 4));
        assertThat(workspace.builds().latestGood()).containsSame(good);
        assertThat(desk.main).hasContent(WorkspaceFixture.GAME);
    }

    @Test
    void theGamesDiagnosticsComeBeforeTheBuildAndKeepThoseOfTheTests() throws FileException {
        TextBuffer buffer = desk.open(WorkspaceFixture.GAME + ".test \"broken\"\n    blip\n.end\n");
        current();
        List<List<String>> early = new ArrayList<>();
        workspace.builds().onDiagnostics(problems -> {
            if (workspace.builds().isStale()) {
                early.add(problems.stream().map(problem -> problem.message()).toList());
            }
        });

        buffer.replace(buffer.text().length(), 0, "frob\n");
        ProjectBuild build = current();

        assertThat(early).hasSize(1);
        assertThat(early.get(0))
                .satisfiesExactly(
                        game -> assertThat(game).contains("frob"),
                        test -> assertThat(test).contains("blip"));
        assertThat(workspace.builds().diagnostics()).isEqualTo(build.diagnostics());
    }

    @Test
    void anEditCancelsTheRunningBuild() throws FileException {
        TextBuffer buffer = desk.open(WorkspaceFixture.GAME);
        List<ProjectBuild> heard = new ArrayList<>();
        workspace.builds().onBuild(heard::add);
        buffer.replace(0, 0, "LIVES = 3\n");
        ProjectBuild build = current();
        assertThat(build.symbols().find("LIVES").orElseThrow().value()).hasValue(3);
        assertThat(current()).isSameAs(build);
        assertThat(heard).containsExactly(build);
    }

    @Test
    void anIncludeThatAppearsOrChangesOnDiskIsBuilt() throws FileException {
        desk.open(".include \"lives.asm\"\n" + WorkspaceFixture.GAME);
        assertThat(current().cartridge()).isEmpty();
        desk.write("lives.asm", "LIVES = 3\n");
        desk.until(() -> workspace.builds().latestGood().isPresent());
        Path lives = desk.write("lives.asm", "LIVES = 4\n");
        assertThat(lives()).isEqualTo(4);

        TextBuffer buffer = workspace.buffer(lives);
        buffer.setText("LIVES = 5\n");
        assertThat(lives()).isEqualTo(5);
        workspace.closeBuffer(buffer);
        assertThat(lives()).isEqualTo(4);
        desk.write("lives.asm", "LIVES = 6\n");
        assertThat(lives()).isEqualTo(6);
    }

    @Test
    void anAssetThatChangesIsBuilt() throws FileException {
        desk.write("table.bin", new byte[2]);
        desk.open(".data table\n.incbin \"table.bin\"\n.end\n" + WorkspaceFixture.GAME);
        ProjectBuild first = current();
        desk.write("table.bin", new byte[3]);
        assertThat(current()).isNotSameAs(first);
    }

    @Test
    void aClosedProjectsBuildIsNeverHeard() throws FileException {
        desk.open(WorkspaceFixture.GAME);
        CompletableFuture<ProjectBuild> asked = workspace.builds().current();
        List<Path> heard = new ArrayList<>();
        workspace.builds().onBuild(build -> heard.add(build.main()));
        Path other = desk.write("other.asm", WorkspaceFixture.GAME);
        workspace.openProject(other);
        current();
        assertThat(heard).containsExactly(other);
        assertThat(asked).isCancelled();
    }

    private long lives() {
        return current().symbols().find("LIVES").orElseThrow().value().orElseThrow();
    }

    private ProjectBuild current() {
        return desk.await(workspace.builds().current());
    }
}
