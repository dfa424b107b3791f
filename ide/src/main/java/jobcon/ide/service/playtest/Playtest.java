package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.ide.service.playtest.findings.FindingLog;
import jobcon.ide.service.playtest.findings.Sighting;
import jobcon.ide.service.playtest.search.Goal;
import jobcon.ide.service.playtest.search.Search;
import jobcon.ide.service.playtest.search.SearchSettings;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.replay.InputRecording;

/** One automatic playtest of a cartridge. It reads and writes no files, so real saved data is never touched. */
public final class Playtest {
    private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(100);
    /** How long past the time limit a finding's input may still be shortened. */
    private static final Duration SHORTENING_GRACE = Duration.ofSeconds(3);
    /** The archive takes at most 1/N of the JVM's heap. */
    private static final int HEAP_RATIO = 2;

    private final Cartridge cartridge;
    private final SourcePaths paths;
    private final PlaytestOptions options;
    private final Optional<Goal> goal;
    private volatile boolean stopped;

    /** @throws ExpressionException if the goal is not a valid condition */
    public Playtest(Cartridge cartridge, SourcePaths paths, PlaytestOptions options) throws ExpressionException {
        this.cartridge = cartridge;
        this.paths = paths;
        this.options = options;
        goal = options.goal().isEmpty()
                ? Optional.empty()
                : Optional.of(new Goal(options.goal().get(), cartridge.debugInfo()));
    }

    /** Asks {@link #run} to return soon, with what it has found. Any thread may call this. */
    public void stop() {
        stopped = true;
    }

    /** Searches until a limit or the goal is reached, or until {@link #stop}. */
    public PlaytestResult run(PlaytestListener listener) {
        return new Session(listener).run();
    }

    private final class Session implements Search.Listener {
        private final long began = System.nanoTime();
        private final PlaytestListener listener;
        private final FindingLog log = new FindingLog(cartridge, paths, this::pollWhileShortening);
        private final BitSet ownInstructions = new BitSet();
        private final Search search;
        private Duration nextReport = PROGRESS_INTERVAL;
        private Optional<InputRecording> goalInput = Optional.empty();

        Session(PlaytestListener listener) {
            this.listener = listener;
            if (options.dip().isPresent()) {
                log.keepSwitches();
            }
            for (StatementSpan span : cartridge.debugInfo().instructions()) {
                ownInstructions.set(span.address(), !span.isLibrary());
            }
            SearchSettings settings = new SearchSettings(
                    options.frames(),
                    options.seed(),
                    options.threads(),
                    options.dip(),
                    goal,
                    options.from(),
                    Math.min(options.memoryCap(), Runtime.getRuntime().maxMemory() / HEAP_RATIO),
                    options.randomPlay());
            search = new Search(cartridge, settings, this, () -> mustEnd(Duration.ZERO));
        }

        PlaytestResult run() {
            try (search) {
                search.reportOpening();
                while (!mustEnd(Duration.ZERO) && search.step()) {
                    reportIfDue(false);
                }
                PlaytestProgress last = progress(false);
                listener.progressed(last);
                return new PlaytestResult(last, log.findings(), goalInput);
            }
        }

        @Override
        public void sighted(Sighting sighting, Supplier<InputRecording> input) {
            if (log.isNew(sighting)) {
                report(true);
                log.confirm(sighting, input.get()).ifPresent(listener::found);
            }
        }

        @Override
        public void reachedGoal(InputRecording input) {
            report(true);
            goalInput = goal.map(reached -> log.goalRecording(input, reached::holds));
        }

        /** Called between the runs of the shortener, which can take seconds. Returns whether it must stop. */
        private boolean pollWhileShortening() {
            reportIfDue(true);
            return mustEnd(SHORTENING_GRACE);
        }

        private void reportIfDue(boolean shortening) {
            if (elapsed().compareTo(nextReport) >= 0) {
                report(shortening);
            }
        }

        private void report(boolean shortening) {
            listener.progressed(progress(shortening));
            nextReport = elapsed().plus(PROGRESS_INTERVAL);
        }

        private PlaytestProgress progress(boolean shortening) {
            BitSet covered = search.executed();
            covered.and(ownInstructions);
            return new PlaytestProgress(
                    search.frames(),
                    elapsed(),
                    shortening,
                    covered.cardinality(),
                    ownInstructions.cardinality(),
                    search.executed(),
                    search.states(),
                    search.archiveBytes(),
                    search.progress(),
                    search.furthest(),
                    search.furthestInput());
        }

        private boolean mustEnd(Duration grace) {
            return stopped
                    || options.time()
                            .filter(limit -> elapsed().minus(grace).compareTo(limit) >= 0)
                            .isPresent();
        }

        private Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - began);
        }
    }
}
