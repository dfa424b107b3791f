package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SlotState;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SchedulerProperties {
    private static final int PASSES = 30;

    @Property(tries = 300, seed = "3")
    void randomJobsRunAsTheModelSays(@ForAll long seed) {
        JobScripts scripts = new JobScripts(seed);
        SchedulerModel model = new SchedulerModel(scripts.kinds, scripts.order);
        Machine machine = new Machine(scripts.cartridge());
        List<Integer> log = new ArrayList<>();
        machine.setDebugOut(log::add);

        for (int pass = 0; pass < PASSES; pass++) {
            scripts.round.forEach(model::run);
            model.dispatch();
            Outcome outcome;
            do {
                outcome = machine.runFrame(FrameInput.NONE);
            } while (outcome == Outcome.FRAME_DONE);

            assertThat(outcome)
                    .as(() -> machine.fault().map(FaultReport::text).orElse(""))
                    .isEqualTo(Outcome.EXIT);
            assertThat(log).as("the log of pass %d", pass).isEqualTo(model.log);
            for (int kind = 0; kind < scripts.kinds.size(); kind++) {
                assertThat(jobs(machine, kind, true))
                        .isEqualTo(model.standby.get(kind).stream().sorted().toList());
                assertThat(jobs(machine, kind, false))
                        .isEqualTo(model.active.get(kind).stream().sorted().toList());
            }
            log.clear();
            model.log.clear();
        }
    }

    /** A traced machine takes no shortcut from a yield to the next turn. The pokes make some turns fault as they start. */
    @Property(tries = 60, seed = "4")
    void goingStraightToTheNextTurnChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Machine fast = new Machine(new JobScripts(seed).cartridge());
        Machine traced = new Machine(fast.cartridge());
        traced.debugPort().trace(true);

        for (int stop = 0; stop < 100; stop++) {
            int cycle = fast.cycle() + 1 + random.nextInt(400);
            assertThat(fast.runTo(FrameInput.NONE, cycle)).isEqualTo(traced.runTo(FrameInput.NONE, cycle));
            assertThat(fast.snapshot()).isEqualTo(traced.snapshot());
            if (stop > 50) {
                int slot = random.nextInt(JobSlots.RESIDENTS + 8);
                int address = random.nextBoolean() ? JobSlots.savedSp(slot) + 1 : CpuStack.top(slot) - 1;
                fast.poke(address, 0);
                traced.poke(address, 0);
            }
        }
    }

    private static List<Integer> jobs(Machine machine, int kind, boolean standby) {
        return IntStream.range(0, JobSlots.COUNT)
                .mapToObj(machine::slot)
                .filter(view -> view.owner() == view.slot() && view.kind() == kind)
                .filter(view -> standby == (view.state() == SlotState.STANDBY))
                .map(SlotView::slot)
                .toList();
    }
}
