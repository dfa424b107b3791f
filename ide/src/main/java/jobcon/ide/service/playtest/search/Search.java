package jobcon.ide.service.playtest.search;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import jobcon.ide.service.playtest.findings.Sighting;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.vm.core.HintReader;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import jobcon.vm.replay.InputRecording;

/**
 * A search for inputs in the manner of Go-Explore: it goes back to a state of the archive, plays on, and keeps what is new.
 *
 * <p>One thread plans the runs and merges their results, both in a fixed order, while the others play. A run is planned when
 * the one {@link #WINDOW} places before it has been merged, so nothing depends on the number of threads or on their speed.
 */
public final class Search implements AutoCloseable {
    /** Stands for a hint that has no value, such as a field of a job that is not alive. */
    public static final int NO_VALUE = Integer.MIN_VALUE;

    private static final int WINDOW = 16;
    /** One in this many runs is played again to look for races, and so is each run that reaches new code. */
    private static final int RACE_INTERVAL = 128;

    private static final int MAX_RACE_FRAMES = 600;

    private final SearchSettings settings;
    private final Listener listener;
    private final InputRecording prefix;
    private final RunResult opening;
    private final Archive archive;
    private final ResultMerger merger;
    private final Planner planner;
    private final ExecutorService threads;
    private final ThreadLocal<Worker> workers;
    /** Each waits for a thread's result, and merges it. */
    private final Deque<Runnable> pending = new ArrayDeque<>();

    private long frames;
    /** The frames that the pending runs may take. */
    private long reserved;

    private long runs;
    private boolean over;

    /** Gets what the search finds, on the thread that calls it. The inputs start at power-on. */
    public interface Listener {
        void sighted(Sighting sighting, Supplier<InputRecording> input);

        void reachedGoal(InputRecording input);
    }

    /** Plays the input that every run begins with, unless {@code stopped} says to give up. */
    public Search(Cartridge cartridge, SearchSettings settings, Listener listener, BooleanSupplier stopped) {
        this.settings = settings;
        this.listener = listener;
        prefix = settings.from().orElse(new InputRecording(List.of(), 0, Optional.empty()));
        Machine machine = new Machine(cartridge, prefix.savedDataFor(cartridge).orElse(ImmutableBytes.EMPTY));
        ProgramFacts program = new ProgramFacts(machine);
        opening = new RunPlayer(machine, program, settings, false).playPrefix(prefix, stopped);
        int switches = Controls.ofDip(prefix.at(machine.frame()).dip());
        State start = new State(machine.snapshot(), opening.input(), machine.frame(), switches, Vitals.FRESH, null);

        HintReader hints = machine.hints();
        ModelLearner learner = new ModelLearner(program.variables.size(), hints.positionCount());
        archive = new Archive(settings.memoryCap());
        merger = new ResultMerger(archive, program, learner, hints.progressCount() > 0, start);
        planner = new Planner(archive, learner, settings, hints.progressCount() > 0, start);
        workers = ThreadLocal.withInitial(() -> new Worker(cartridge, program, settings));
        threads = Executors.newFixedThreadPool(Math.min(settings.threads(), WINDOW), task -> {
            Thread thread = new Thread(task, "jobcon-playtest");
            thread.setDaemon(true);
            return thread;
        });

        opening.unsampledCode().forEach(merger.executed::set);
        over = opening.samples().isEmpty();
    }

    /** Reports what the input that every run begins with has shown. Call this once, before the first {@link #step}. */
    public void reportOpening() {
        report(opening);
    }

    /** Merges one more result. Returns false once the frames are used up, or the goal is reached. */
    public boolean step() {
        while (!over && pending.size() < WINDOW && frames + reserved < settings.frames()) {
            Planner.Plan plan = planner.next(settings.frames() - frames - reserved);
            reserved += plan.task().limit();
            submit(worker -> worker.play(plan.task()), result -> merge(plan, result));
        }
        if (over || pending.isEmpty()) {
            return false;
        }
        pending.remove().run();
        return true;
    }

    public long frames() {
        return frames;
    }

    /** The addresses of the instructions that have run. */
    public BitSet executed() {
        return (BitSet) merger.executed.clone();
    }

    public int states() {
        return archive.states();
    }

    public long archiveBytes() {
        return archive.bytes();
    }

    /** The greatest values of the {@code .progress} hints. Any of them may be {@link #NO_VALUE}. */
    public List<Integer> progress() {
        return Arrays.stream(merger.bestProgress())
                .mapToObj(value -> value == HintReader.NO_VALUE ? NO_VALUE : (int) value)
                .toList();
    }

    public Snapshot furthest() {
        return merger.furthest().snapshot;
    }

    /** Gives the input that leads to the present {@link #furthest} state. Any thread may call the supplier. */
    public Supplier<InputRecording> furthestInput() {
        State state = merger.furthest();
        return () -> state.input.recording(prefix, state.frame);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private <T> void submit(Function<Worker, T> work, Consumer<T> merge) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(() -> work.apply(workers.get()), threads);
        pending.add(() -> merge.accept(result.join()));
    }

    private void merge(Planner.Plan plan, RunResult result) {
        Task task = plan.task();
        reserved -= task.limit();
        frames += result.frames();
        int covered = merger.executed.cardinality();
        Cell cell = plan.cell();
        if (merger.merge(task, result) && cell != null) {
            cell.failures = 0;
        }
        report(result);
        if (++runs % RACE_INTERVAL == 0 || merger.executed.cardinality() > covered) {
            InputNode input = result.input();
            int length = Math.min(result.frames(), MAX_RACE_FRAMES);
            submit(worker -> worker.findRaces(task.start(), input, length), races -> report(races, input));
        }
    }

    private void report(RunResult result) {
        report(result.sightings(), result.input());
        if (result.goalFrame().isPresent()) {
            over = true;
            listener.reachedGoal(
                    result.input().recording(prefix, result.goalFrame().getAsInt()));
        }
    }

    private void report(List<Sighting> sightings, InputNode input) {
        for (Sighting sighting : sightings) {
            listener.sighted(sighting, () -> input.recording(prefix, sighting.frames()));
        }
    }
}
