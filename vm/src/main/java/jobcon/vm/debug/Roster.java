package jobcon.vm.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import jobcon.vm.core.SlotView;
import jobcon.vm.history.Moment;
import jobcon.vm.history.Replay;
import jobcon.vm.history.Seeker;

/**
 * Tracks what the machine does not store about its jobs: a serial number for each, and the cycles that each has used.
 */
final class Roster {
    private final Machine machine;
    private final DebugPort port;
    private final int[] serials = new int[Slots.COUNT];
    private final int[] thisFrame = new int[Slots.COUNT];
    private final int[] lastFrame = new int[Slots.COUNT];
    private int started;
    private int turnBegan;

    Roster(Machine machine) {
        this.machine = machine;
        port = machine.debugPort();
    }

    /** Such as {@code slime in slot 17}. */
    String describe(int job) {
        return JobView.kindName(
                        machine.cartridge().debugInfo(), machine.slot(job).kind()) + " in slot " + job;
    }

    void jobStarted(int slot) {
        serials[slot] = ++started;
        thisFrame[slot] = 0;
        lastFrame[slot] = 0;
    }

    void turnBegins() {
        turnBegan = machine.cycle();
    }

    void turnEnded(int slot) {
        thisFrame[slot] += machine.cycle() - turnBegan;
    }

    void frameEnded() {
        frameEnded(machine);
    }

    private void frameEnded(Machine ended) {
        int running = ended.runningSlot();
        if (running != Slots.NONE && ended.fault().isEmpty()) {
            thisFrame[running] += Timing.CYCLES_PER_FRAME - turnBegan;
            turnBegan = 0;
        }
        System.arraycopy(thisFrame, 0, lastFrame, 0, Slots.COUNT);
        Arrays.fill(thisFrame, 0);
    }

    /** Called after a seek: recomputes the cycles by replay, and gives every job a new serial number. */
    void jumped(Seeker seeker) {
        Moment now = Moment.of(machine);
        Replay replay = seeker.replayFrom(Moment.before(now.frame() - 1));
        Arrays.fill(thisFrame, 0);
        Arrays.fill(lastFrame, 0);
        turnBegan = 0;
        replay.observe(replayed -> replayed.debugPort().attach(new Tally(replayed)));
        if (replay.now().frame() < now.frame()) {
            replay.runTo(Moment.before(now.frame()));
            frameEnded(replay.machine());
        }
        replay.runTo(now);
        Arrays.setAll(serials, slot -> ++started);
    }

    List<JobView> views() {
        List<JobView> views = new ArrayList<>();
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            views.add(view(machine.slot(slot)));
        }
        return views;
    }

    private JobView view(SlotView slot) {
        int job = slot.owner();
        if (job == Slots.NONE) {
            return new JobView(slot.slot(), slot.state(), job, 0, 0, "", 0, 0, 0, List.of(), 0);
        }
        boolean owns = job == slot.slot();
        return new JobView(
                slot.slot(),
                slot.state(),
                job,
                serials[job],
                slot.kind(),
                JobView.kindName(machine.cartridge().debugInfo(), slot.kind()),
                port.sprites(job),
                slot.sleep(),
                owns ? port.stackBytes(job) : 0,
                owns ? port.chain(job) : List.of(),
                owns ? lastFrame[job] : 0);
    }

    /** Counts the turns of a replay. */
    private final class Tally implements Probe {
        private final Machine replayed;

        Tally(Machine replayed) {
            this.replayed = replayed;
        }

        @Override
        public void jobStarted(int slot) {
            Roster.this.jobStarted(slot);
        }

        @Override
        public void turnBegins(int slot) {
            turnBegan = replayed.cycle();
        }

        @Override
        public void turnEnded(int slot) {
            thisFrame[slot] += replayed.cycle() - turnBegan;
        }
    }
}
