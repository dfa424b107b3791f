package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;

/** Watches the sample one instruction at a time, so nothing rests on its own bookkeeping. */
class TaskOrderTest {
    private static final int DISPATCH = 0xA0;
    private static final int SPAWN = 0xA4;
    private static final int SPAWN_BYTES = 2;
    private static final int SPAWN_CYCLES = SPAWN_BYTES + 16;
    private static final int CARRY = 1;

    private record Birth(int kind, int serial, boolean byTimer, int others, long cycles) {}

    private final Play play = Play.sample("task-order");
    private final Machine machine = play.machine();
    private final List<Birth> births = new ArrayList<>();
    private final Map<Integer, Birth> bySlot = new HashMap<>();
    private final List<List<Birth>> aliveAtEachPass = new ArrayList<>();
    private final List<List<Birth>> turnsOfEachPass = new ArrayList<>();

    @Test
    void eachPassRunsEveryJobByKindAndThenByAge() {
        watchUntil(1515);

        Comparator<Birth> order = Comparator.comparingInt(Birth::kind).thenComparingInt(Birth::serial);
        assertThat(turnsOfEachPass)
                .hasSize(50)
                .isEqualTo(aliveAtEachPass.stream()
                        .map(jobs -> jobs.stream().sorted(order).toList())
                        .toList());
        assertThat(births.stream().map(Birth::kind).distinct()).hasSize(66);
        assertThat(births).anyMatch(Birth::byTimer).anyMatch(birth -> !birth.byTimer());
    }

    @Test
    void aSpawnCostsTheSameWithOneJobAliveAsWith79() {
        play.hold("a");
        watchUntil(600);

        Set<Integer> crowds = new HashSet<>(births.stream().map(Birth::others).toList());
        assertThat(crowds).contains(1, 79);
        assertThat(births).extracting(Birth::cycles).containsOnly((long) SPAWN_CYCLES);
        assertThat(play.shows("80 JOBS     SPAWN: " + SPAWN_CYCLES + " CYCLES")).isTrue();
    }

    @Test
    void drawsEachKindsJobsOldestFirst() {
        watchUntil(305);
        // The lists are drawn early in a frame, and the timer may add a job after that.
        List<Birth> alive = alive();
        play.frames(1);
        List<String> screen = play.layerText(1);

        for (int kind = 0; kind < 66; kind++) {
            StringBuilder wanted = new StringBuilder();
            for (Birth birth : births) {
                if (birth.kind() == kind && alive.contains(birth)) {
                    wanted.append((char) ('A' + birth.serial() % 26));
                }
            }
            assertThat(screen.get(5 + kind % 22).substring(4 + kind / 22 * 10).stripLeading())
                    .startsWith(wanted.substring(0, Math.min(wanted.length(), 6)));
        }
        assertThat(alive).hasSizeGreaterThan(10);
    }

    private void watchUntil(int frame) {
        while (machine.frame() < frame && machine.fault().isEmpty()) {
            int pc = machine.pc();
            int opcode = machine.peek(pc);
            int running = machine.runningSlot();
            long cycles = machine.cycles();
            machine.step(play.nextInput());
            if (opcode == SPAWN && machine.pc() == pc + SPAWN_BYTES && (machine.register(Register.F) & CARRY) == 0) {
                noteBirth(!isSlot(running), machine.cycles() - cycles);
            } else if (opcode == DISPATCH && machine.pc() == pc + 1) {
                aliveAtEachPass.add(alive());
                turnsOfEachPass.add(new ArrayList<>());
            } else if (machine.runningSlot() != running && isSlot(machine.runningSlot())) {
                turnsOfEachPass.get(turnsOfEachPass.size() - 1).add(bySlot.get(machine.runningSlot()));
            }
        }
    }

    private void noteBirth(boolean byTimer, long cycles) {
        int slot = machine.register(Register.A);
        Birth birth = new Birth(machine.slot(slot).kind(), births.size(), byTimer, alive().size() - 1, cycles);
        births.add(birth);
        bySlot.put(slot, birth);
    }

    private List<Birth> alive() {
        return IntStream.range(0, JobSlots.COUNT)
                .filter(slot -> machine.slot(slot).owner() == slot)
                .mapToObj(bySlot::get)
                .toList();
    }

    private static boolean isSlot(int slot) {
        return slot >= 0 && slot < JobSlots.COUNT;
    }
}
