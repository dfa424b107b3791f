package jobcon.vm.debug;

import java.util.List;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.Stride.Until;

/** Chooses the {@link Goal} for a step command from the current stop, and starts the step. */
final class Steps {
    private final Session session;
    private final Machine machine;
    private final SourceMap source;

    Steps(Session session) {
        this.session = session;
        machine = session.machine;
        source = session.source;
    }

    void take(Step step) throws Refusal {
        if (step == Step.NEXT_FRAME) {
            session.go(Goal.END_OF_FRAME);
            return;
        }
        Stop from = session.stop().orElseThrow(() -> new Refusal("Pause the game first."));
        int level = session.shownLevel();
        int innermost = Math.max(0, source.path(from.address()).size() - 1);
        boolean notYetRun = session.port.executing() && machine.pc() == from.address();
        if (step == Step.INTO && level < innermost && notYetRun) {
            session.stopBefore(Goal.done(level + 1));
            return;
        }
        session.go(
                switch (step) {
                    case OVER -> new Stride(machine, source, Until.NEXT_LINE, from, level);
                    case OVER_INSTRUCTION -> new Stride(machine, source, Until.NEXT_LINE, from, innermost);
                    case OUT ->
                        level > 0
                                ? new Stride(machine, source, Until.NEXT_LINE, from, level - 1)
                                : new Stride(machine, source, wayOut(from), from, 0);
                    default -> new Stride(machine, source, Until.ANY_LINE, from, innermost);
                });
    }

    void toNextTurn(int slot) throws Refusal {
        session.go(new NextTurn(jobIn(slot), session.roster, source));
    }

    /** @param slot any slot of the job; with {@link Slots#NONE}, the running one */
    int jobIn(int slot) throws Refusal {
        int wanted = slot == Slots.NONE ? machine.runningSlot() : slot;
        if (wanted == Slots.NONE) {
            throw new Refusal("No job is running. Select one to follow.");
        }
        int job = wanted < 0 ? Slots.NONE : machine.slot(wanted).owner();
        if (job == Slots.NONE) {
            throw new Refusal("There is no job in slot " + wanted + ".");
        }
        return job;
    }

    void to(Site site) throws Refusal {
        List<Entrance> entrances = Entrance.all(source.expansions(source.slide(site)), machine);
        if (entrances.isEmpty()) {
            throw new Refusal("The program has no code there.");
        }
        session.go(new RunTo(entrances));
    }

    private Until wayOut(Stop from) throws Refusal {
        int job = from.slot();
        if (job != Slots.NONE) {
            boolean called =
                    machine.slot(job).owner() == job && session.port.chain(job).size() > 1;
            return called ? Until.RETURN : Until.END_OF_TURN;
        }
        boolean inMain = machine.cartridge()
                .debugInfo()
                .blockAt(from.address())
                .filter(block -> block.kind() == Block.Kind.MAIN)
                .isPresent();
        if (inMain && session.port.chain().size() == 1) {
            throw new Refusal("Nothing has called this code, so there is nothing to step out of.");
        }
        return Until.RETURN;
    }
}
