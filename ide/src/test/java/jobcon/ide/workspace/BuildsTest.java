package jobcon.ide.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;

class BuildsTest extends OnDesk {
    @Test
    void aBurstOfTypingIsBuiltOnceFromTheUnsavedText() throws FileException {
        Buffer buffer = desk.open(Desk.GAME);
        Build good = current();
        List<Build> heard = new ArrayList<>();
        workspace.builds().onBuild(heard::add);
        "frob\n".chars().forEach(letter -> buffer.replace(buffer.text().length(), 0, Character.toString(letter)));
        assertThat(good.isCurrent(buffer)).isFalse();
        desk.until(() -> !workspace.builds().isStale());
        assertThat(heard).hasSize(1);
        assertThat(heard.get(0).assembly().diagnostics())
                .extracting(problem -> Place.of(problem.location()))
                .containsExactly(new Place(desk.main, 6, 1, 4));
        assertThat(workspace.builds().latestGood()).containsSame(good);
        assertThat(desk.main).hasContent(Desk.GAME);
    }

    @Test
    void anEditCancelsTheRunningBuild() throws FileException {
        Buffer buffer = desk.open(Desk.GAME);
        List<Build> heard = new ArrayList<>();
        workspace.builds().onBuild(heard::add);
        buffer.replace(0, 0, "LIVES = 3\n");
        Build build = current();
        assertThat(build.symbols().find("LIVES").orElseThrow().value()).hasValue(3);
        assertThat(current()).isSameAs(build);
        assertThat(heard).containsExactly(build);
    }

    @Test
    void anIncludeThatAppearsOrChangesOnDiskIsBuilt() throws FileException {
        desk.open(".include \"lives.asm\"\n" + Desk.GAME);
        assertThat(current().cartridge()).isEmpty();
        desk.write("lives.asm", "LIVES = 3\n");
        desk.until(() -> workspace.builds().latestGood().isPresent());
        Path lives = desk.write("lives.asm", "LIVES = 4\n");
        assertThat(lives()).isEqualTo(4);

        Buffer buffer = workspace.buffer(lives);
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
        desk.open(".data table\n.incbin \"table.bin\"\n.end\n" + Desk.GAME);
        Build first = current();
        desk.write("table.bin", new byte[3]);
        assertThat(current()).isNotSameAs(first);
    }

    @Test
    void aClosedProjectsBuildIsNeverHeard() throws FileException {
        desk.open(Desk.GAME);
        CompletableFuture<Build> asked = workspace.builds().current();
        List<Path> heard = new ArrayList<>();
        workspace.builds().onBuild(build -> heard.add(build.main()));
        Path other = desk.write("other.asm", Desk.GAME);
        workspace.openProject(other);
        current();
        assertThat(heard).containsExactly(other);
        assertThat(asked).isCancelled();
    }

    private long lives() {
        return current().symbols().find("LIVES").orElseThrow().value().orElseThrow();
    }

    private Build current() {
        return desk.await(workspace.builds().current());
    }
}
