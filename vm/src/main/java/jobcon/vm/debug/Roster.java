package jobcon.vm.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;

/** What the machine itself does not keep of its jobs: which is which, and the cycles that each has used. */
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

    static String kindName(DebugInfo debugInfo, int kind) {
        return debugInfo.kind(kind).map(KindInfo::name).orElse("kind " + kind);
    }

    /** Such as {@code slime in slot 17}. */
    String describe(int job) {
        return kindName(machine.cartridge().debugInfo(), machine.slot(job).kind()) + " in slot " + job;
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
        int running = machine.runningSlot();
        if (running != Slots.NONE && machine.fault().isEmpty()) {
            thisFrame[running] += Timing.CYCLES_PER_FRAME - turnBegan;
            turnBegan = 0;
        }
        System.arraycopy(thisFrame, 0, lastFrame, 0, Slots.COUNT);
        Arrays.fill(thisFrame, 0);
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
                kindName(machine.cartridge().debugInfo(), slot.kind()),
                port.sprites(job),
                slot.sleep(),
                owns ? port.stackBytes(job) : 0,
                owns ? port.chain(job) : List.of(),
                owns ? lastFrame[job] : 0);
    }
}
