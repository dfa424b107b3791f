package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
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

    private static List<Integer> jobs(Machine machine, int kind, boolean standby) {
        return IntStream.range(0, JobSlots.COUNT)
                .mapToObj(machine::slot)
                .filter(view -> view.owner() == view.slot() && view.kind() == kind)
                .filter(view -> standby == (view.state() == SlotState.STANDBY))
                .map(SlotView::slot)
                .toList();
    }
}
