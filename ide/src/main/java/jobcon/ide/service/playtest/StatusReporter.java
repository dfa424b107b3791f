package jobcon.ide.service.playtest;

import java.nio.IntBuffer;
import java.time.Duration;
import java.util.function.Consumer;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.test.LineCoverage;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** Turns a playtest's progress into a few {@link PlaytestStatus} reports a second, on the playtest's own thread. */
final class StatusReporter implements PlaytestListener {
    private static final Duration INTERVAL = Duration.ofMillis(250);

    private final LoadedGame game;
    private final Machine machine;
    private final Consumer<PlaytestStatus> statuses;
    private final Consumer<Finding> findings;
    private @Nullable PlaytestStatus last;

    StatusReporter(LoadedGame game, Consumer<PlaytestStatus> statuses, Consumer<Finding> findings) {
        this.game = game;
        this.statuses = statuses;
        this.findings = findings;
        machine = new Machine(game.cartridge());
    }

    @Override
    public void progressed(PlaytestProgress progress) {
        if (last == null || progress.elapsed().minus(last.progress().elapsed()).compareTo(INTERVAL) >= 0) {
            report(progress);
        }
    }

    @Override
    public void found(Finding finding) {
        findings.accept(finding);
    }

    void report(PlaytestProgress progress) {
        PlaytestStatus status = new PlaytestStatus(progress, linesOf(progress), pictureOf(progress));
        last = status;
        statuses.accept(status);
    }

    private LineCoverage linesOf(PlaytestProgress progress) {
        if (last != null && last.progress().executed().equals(progress.executed())) {
            return last.lines();
        }
        return game.build()
                .map(build -> LineCoverage.of(build.main(), game.cartridge().debugInfo(), progress.executed()))
                .orElse(LineCoverage.NONE);
    }

    private PlaytestStatus.Picture pictureOf(PlaytestProgress progress) {
        if (last != null && last.progress().furthest().equals(progress.furthest())) {
            return last.furthest();
        }
        machine.restore(progress.furthest());
        return new PlaytestStatus.Picture(
                machine.frame(), IntBuffer.wrap(new Renderer(machine).render()).asReadOnlyBuffer());
    }
}
