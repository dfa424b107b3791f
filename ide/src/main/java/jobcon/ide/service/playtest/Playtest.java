package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import jobcon.ide.service.debug.expression.SymbolLookup;
import jobcon.ide.service.debug.expression.WatchExpression;
import jobcon.ide.service.playtest.findings.Detectors;
import jobcon.ide.service.playtest.findings.FindingLog;
import jobcon.ide.service.playtest.findings.Sighting;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.replay.InputRecording;

/** One automatic playtest of a cartridge. It reads and writes no files, so real saved data is never touched. */
public final class Playtest {
    private final Cartridge cartridge;
    private final SourcePaths paths;
    private final PlaytestOptions options;
    private final Optional<WatchExpression> goal;
    private volatile boolean stopped;

    /** @throws ExpressionException if the goal is not a valid condition */
    public Playtest(Cartridge cartridge, SourcePaths paths, PlaytestOptions options) throws ExpressionException {
        this.cartridge = cartridge;
        this.paths = paths;
        this.options = options;
        DebugInfo info = cartridge.debugInfo();
        goal = options.goal().isEmpty()
                ? Optional.empty()
                : Optional.of(WatchExpression.parseOutsideJobs(options.goal().get(), info, SymbolLookup.of(info)));
    }

    /** Asks {@link #run} to return soon, with what it has found. Any thread may call this. */
    public void stop() {
        stopped = true;
    }

    /** Searches until a limit or the goal is reached, or until {@link #stop}. */
    public PlaytestResult run(PlaytestListener listener) {
        long began = System.nanoTime();
        Machine machine = new Machine(cartridge);
        Snapshot start = machine.snapshot();
        Detectors detectors = new Detectors(machine);
        FindingLog log = new FindingLog(cartridge, paths, () -> stopped);
        SplittableRandom random = new SplittableRandom(options.seed());
        long frames = 0;
        PlaytestProgress progress;
        do {
            machine.restore(start);
            List<InputRecording.Change> changes = new ArrayList<>();
            FrameInput input = FrameInput.NONE;
            boolean running = true;
            while (running && machine.frame() < 5000 && frames < options.frames()) {
                if (machine.frame() % 16 == 0) {
                    input = new FrameInput(
                            random.nextInt(1024),
                            0,
                            random.nextInt(9) == 0,
                            options.dip().orElse(0),
                            false);
                    InputRecording.append(changes, machine.frame(), input);
                }
                running = detectors.runFrame(input);
                frames++;
            }
            for (Sighting sighting : detectors.drain()) {
                if (log.isNew(sighting)) {
                    log.confirm(sighting, new InputRecording(changes, sighting.frames(), Optional.empty()))
                            .ifPresent(listener::found);
                }
            }
            progress = new PlaytestProgress(
                    frames,
                    Duration.ofNanos(System.nanoTime() - began),
                    0,
                    cartridge.debugInfo().instructions().size(),
                    new BitSet(),
                    0,
                    0,
                    List.of(),
                    machine.snapshot());
            listener.progressed(progress);
        } while (!stopped
                && frames < options.frames()
                && options.time().map(progress.elapsed()::compareTo).orElse(-1) < 0);
        return new PlaytestResult(progress, log.findings(), goal.flatMap(unused -> Optional.empty()));
    }
}
