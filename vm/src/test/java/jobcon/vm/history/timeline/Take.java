package jobcon.vm.history.timeline;

import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.history.History;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replay;

/** A recorded run of a source text. */
final class Take {
    final Cartridge cartridge;
    private final History history;
    private Machine machine;

    Take(String source) {
        cartridge = Assembler.assemble(source).orThrow();
        machine = new Machine(cartridge);
        history = new History(machine);
    }

    Take play(int frames) {
        return play(frames, 0);
    }

    Take play(int frames, int pad) {
        return playTo(Moment.before(machine.frame() + frames), pad);
    }

    Take playTo(Moment moment, int pad) {
        FrameInput input = new FrameInput(pad, 0, false, 0, false);
        while (Moment.of(machine).isBefore(moment)) {
            if (machine.betweenFrames()) {
                history.frameBegins(machine, input);
            }
            machine.runTo(input, machine.frame() == moment.frame() ? moment.cycle() : Timing.CYCLES_PER_FRAME);
            history.reached(machine);
        }
        return this;
    }

    Take rewindTo(int frame) {
        Replay replay = new Replay(past());
        replay.goTo(Moment.before(frame));
        machine = replay.machine();
        return this;
    }

    Take poke(String variable, int value) {
        machine.poke(cartridge.debugInfo().variable(variable).orElseThrow().address(), value);
        history.intervened(machine);
        return this;
    }

    Take swap(String source) {
        Machine next = new Machine(Assembler.assemble(source).orThrow());
        next.restore(machine.snapshot());
        machine = next;
        history.intervened(machine);
        return this;
    }

    RecordedRun past() {
        return history.past();
    }

    Timeline timeline() {
        return caughtUp(new Timeline(past()));
    }

    static Timeline caughtUp(Timeline timeline) {
        while (!timeline.isUpToDate()) {
            timeline.advance();
        }
        return timeline;
    }
}
