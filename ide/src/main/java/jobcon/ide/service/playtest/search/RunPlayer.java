package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import jobcon.ide.service.playtest.findings.Detectors;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.HintReader;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.InputRecording;
import org.jspecify.annotations.Nullable;

/**
 * Plays tasks on one machine. It leaves out the code, values and bugs that it has reported before. That cannot change the
 * search, because it gets its tasks in the order in which results are merged, and never acts on what it has seen.
 */
final class RunPlayer {
    private static final int SAMPLE_FRAMES = 8;
    /** A run that has found a new cell goes on for at least this long. */
    private static final int EXTENSION_FRAMES = 128;
    /** Random play changes its habits this often. */
    private static final int RANDOM_STYLE_FRAMES = 256;

    private final Machine machine;
    private final Detectors detectors;
    private final CodeProbe probe;
    private final HintReader hints;
    private final JobCensus jobs;
    private final VariableWatcher variables;
    private final @Nullable Goal goal;
    private final boolean randomPlay;

    RunPlayer(Machine machine, ProgramFacts program, SearchSettings settings, boolean compares) {
        this.machine = machine;
        detectors = new Detectors(machine);
        probe = new CodeProbe(machine, program, compares);
        hints = machine.hints();
        jobs = new JobCensus(machine, program);
        variables = new VariableWatcher(machine, program);
        goal = settings.goal().orElse(null);
        randomPlay = settings.randomPlay();
    }

    /** Plays the input that every run begins with. The result's one sample is its end; there is none if play cannot go on. */
    RunResult playPrefix(InputRecording prefix, BooleanSupplier stopped) {
        boolean running = true;
        OptionalInt goalFrame = OptionalInt.empty();
        while (running && goalFrame.isEmpty() && machine.frame() < prefix.frames()) {
            running = detectors.runFrame(prefix.at(machine.frame())) && !stopped.getAsBoolean();
            goalFrame = goalFrame();
        }
        Sample end = new Sample(
                machine.snapshot(), machine.frame(), 0, Vitals.FRESH, List.of(), List.of(), List.of(), List.of());
        return new RunResult(
                new InputNode(null, 0, new int[0]),
                0,
                running ? List.of(end) : List.of(),
                probe.drainCode(),
                List.of(),
                detectors.drain(),
                goalFrame,
                new Evidence(hints.positionCount()),
                List.of());
    }

    RunResult play(Task task) {
        machine.restore(task.start().snapshot);
        detectors.restored();
        jobs.update();
        variables.restored();
        return new Run(task).play();
    }

    private OptionalInt goalFrame() {
        return goal != null && machine.betweenFrames() && goal.holds(machine)
                ? OptionalInt.of(machine.frame())
                : OptionalInt.empty();
    }

    private final class Run {
        private final Task task;
        private final SplittableRandom random;
        private final Evidence evidence = new Evidence(hints.positionCount());
        private final CellMapper cells;
        private final List<Sample> samples = new ArrayList<>();
        private final List<Integer> setbackFrames = new ArrayList<>();
        private final IntStream.Builder changes = IntStream.builder();
        private final boolean endsAtSetback;
        private InputGenerator generator;
        private int controls = -1;
        private int played;
        private int length;

        Run(Task task) {
            this.task = task;
            random = new SplittableRandom(task.seed());
            cells = new CellMapper(machine, hints, jobs, variables, goal, task, evidence);
            generator = new InputGenerator(random, task, task.start().controls);
            endsAtSetback = task.frames() <= Planner.LONG_RUN && !randomPlay;
            length = task.frames();
        }

        RunResult play() {
            FrameInput input = FrameInput.NONE;
            OptionalInt goalFrame = OptionalInt.empty();
            boolean running = true;
            while (running && played < length && goalFrame.isEmpty()) {
                int next = generator.next();
                if (next != controls) {
                    controls = next;
                    input = Controls.unpack(next);
                    changes.add(machine.frame()).add(next);
                }
                running = detectors.runFrame(input);
                played++;
                goalFrame = goalFrame();
                if (!running) {
                    setbackFrames.add(task.start().frame + played);
                } else if (played % SAMPLE_FRAMES == 0 || played == length) {
                    sample();
                }
            }
            InputNode node = new InputNode(
                    task.start().input, task.start().frame, changes.build().toArray());
            return new RunResult(
                    node,
                    played,
                    samples,
                    probe.drainCode(),
                    setbackFrames,
                    detectors.drain(),
                    goalFrame,
                    evidence,
                    probe.drainApproaches());
        }

        private void sample() {
            jobs.update();
            List<Sample.Feature> features = variables.update(jobs, evidence);
            boolean setback = cells.update(controls);
            List<Sample.Visit> visits = cells.newVisits();
            if (setback) {
                setbackFrames.add(machine.frame());
                length = endsAtSetback ? played : length;
            } else if (cells.discovered() && !randomPlay) {
                length = Math.min(task.limit(), Math.max(length, played + EXTENSION_FRAMES));
            }
            if (!randomPlay) {
                generator.avatarMoved(!cells.stuck());
            } else if (played % RANDOM_STYLE_FRAMES == 0) {
                generator = new InputGenerator(
                        random, task.restyled(PlayStyle.random(random), RANDOM_STYLE_FRAMES), controls);
            }
            if (!visits.isEmpty() || !features.isEmpty() || probe.hasNews()) {
                samples.add(new Sample(
                        machine.snapshot(),
                        machine.frame(),
                        controls,
                        cells.vitals(),
                        visits,
                        probe.drainCode(),
                        features,
                        probe.drainApproaches()));
            }
        }
    }
}
