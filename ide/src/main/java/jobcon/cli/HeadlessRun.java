package jobcon.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.history.races.RaceDetector;
import jobcon.vm.replay.Recording;

/** Runs a game at full speed, with no window and no speaker. */
record HeadlessRun(RunPlan plan, SaveFile save, boolean keepGoing, SourcePaths paths, Terminal terminal) {
    RunResult run(Cartridge cartridge) throws FileException {
        Bytes start = save.powerOn(cartridge, plan.input().flatMap(input -> input.savedDataFor(cartridge)));
        Machine machine = new Machine(cartridge, start);
        machine.setDebugOut(terminal.out()::write);
        Optional<RaceDetector> races = plan.races()
                ? Optional.of(RaceDetector.watch(machine, race -> terminal.say(race.text(paths))))
                : Optional.empty();

        long began = System.nanoTime();
        Outcome last = runFrames(machine, plan.record().powerOn(cartridge, start.toArray()));
        Duration elapsed = Duration.ofNanos(System.nanoTime() - began);
        if (last != Outcome.FRAME_DONE) {
            races.ifPresent(RaceDetector::programStopped);
        }

        OptionalInt exitValue = last == Outcome.EXIT ? OptionalInt.of(machine.exitValue()) : OptionalInt.empty();
        return new RunResult(machine, last == Outcome.FAULT || last == Outcome.WATCHDOG, exitValue, elapsed, false);
    }

    /** Returns the outcome that ended the run. */
    private Outcome runFrames(Machine machine, Consumer<FrameInput> recorder) {
        int frames = plan.frames().orElse(plan.input().map(Recording::frames).orElse(Integer.MAX_VALUE));
        FrameInput idle = new FrameInput(0, 0, false, plan.dip(), false);
        while (machine.frame() < frames) {
            FrameInput input = plan.input().isPresent() ? plan.input().get().at(machine.frame()) : idle;
            if (machine.betweenFrames()) {
                recorder.accept(input);
            }
            Outcome outcome = machine.runFrame(input);
            if (outcome == Outcome.FAULT) {
                terminal.say(machine.fault().orElseThrow().text(paths));
            } else if (outcome == Outcome.WATCHDOG) {
                terminal.say(machine.watchdogReport().orElseThrow().text(paths));
            }
            boolean over = outcome != Outcome.FRAME_DONE && !(outcome == Outcome.WATCHDOG && keepGoing);
            if (over || machine.betweenFrames()) {
                plan.captures().add(machine);
                save.add(machine);
            }
            if (over) {
                return outcome;
            }
            // The failure is reported once the run's files are written.
            if (machine.frame() % Timing.FRAMES_PER_SECOND == 0
                    && (terminal.out().checkError() || plan.captures().failed())) {
                break;
            }
        }
        return Outcome.FRAME_DONE;
    }
}
