package jobcon.soundness;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import org.jspecify.annotations.Nullable;

/** Runs a program under one poison value, and watches every instruction and access. */
final class WatchedRun implements ExecutionProbe {
    private static final int STEPS = 1_000;

    /** Far more than the generator's nested loops and calls can take in a turn that ends. */
    private static final int ENDLESS_TURN = 50_000;

    final Set<Breach> breaches = EnumSet.noneOf(Breach.class);

    private final Machine machine;
    private final DebugPort port;
    private final DebugInfo debugInfo;
    private final Map<Integer, Intent> intents;
    private final boolean turnsEnd;
    private final int[] deepest = new int[JobSlots.KINDS];
    private long behaviour;
    private int stepsLeft = STEPS;
    private int stepsInTurn;
    private int lowestSystemSp = MemoryMap.SIZE;
    private boolean finished;

    private int pc;
    private @Nullable Intent intent;
    private boolean intentMet;
    private int writtenAddress;
    private int writtenLength;

    /** @param turnsEnd whether to follow the last turn to its end, and count one that has none as a hang */
    WatchedRun(Cartridge cartridge, Map<Integer, Intent> intents, int poison, boolean turnsEnd) {
        this.intents = intents;
        this.turnsEnd = turnsEnd;
        debugInfo = cartridge.debugInfo();
        machine = new Machine(cartridge, ImmutableBytes.EMPTY, poison);
        port = machine.debugPort();
        port.attach(this);
        port.trace(true);
        while (!finished && machine.fault().isEmpty()) {
            machine.runFrame(FrameInput.NONE);
        }
        machine.fault().ifPresent(fault -> breaches.add(Breach.of(fault.cause())));
    }

    /** The most bytes of its own stack that a job of this kind held. */
    int deepest(int kind) {
        return deepest[kind];
    }

    /** A hash of every address executed, and of every write outside the stacks, where a lost value may lie. */
    long behaviour() {
        return behaviour;
    }

    @Override
    public void before(int address) {
        pc = address;
        note(pc);
        intent = intents.get(pc);
        intentMet = false;
        stepsLeft--;
        boolean inTurn = machine.runningSlot() != JobSlots.NONE;
        if (!inTurn && machine.register(Register.SP) < lowestSystemSp) {
            // Recursion takes many frames to overflow the stack, so the run goes on while the stack grows.
            lowestSystemSp = machine.register(Register.SP);
            stepsLeft = Math.max(stepsLeft, STEPS / 2);
        }
        if (inTurn && ++stepsInTurn >= ENDLESS_TURN) {
            breaches.add(Breach.HANG);
            finished = true;
        }
        finished |= stepsLeft < 0 && !(inTurn && turnsEnd);
        if (finished) {
            port.stop();
        }
    }

    @Override
    public void after() {
        if (intent != null && !intentMet) {
            breaches.add(Breach.STRAY_ACCESS);
        }
        intent = null;
        for (int i = 0; i < writtenLength; i++) {
            note(machine.peek(writtenAddress + i));
        }
        writtenLength = 0;
        if (machine.runningSlot() != JobSlots.NONE) {
            measureStack(machine.runningSlot());
        }
    }

    @Override
    public void reads(int address, int length) {
        checkIntent(false, address, length);
        int slot = Intent.slotWithWorkAreaAt(address);
        if (slot != JobSlots.NONE && slot != machine.runningSlot() && inBoxLibrary() && !hasBox(slot)) {
            breaches.add(Breach.STRAY_ACCESS);
        }
    }

    @Override
    public void writes(int address, int length) {
        checkIntent(true, address, length);
        boolean onStack = Intent.within(address, 1, MemoryMap.JOB_STACKS, JobSlots.COUNT * MemoryMap.JOB_STACK_SIZE)
                || Intent.within(address, 1, MemoryMap.SYSTEM_STACK, MemoryMap.SYSTEM_STACK_SIZE);
        if (!onStack) {
            note(address);
            writtenAddress = address;
            writtenLength = length;
        }
    }

    @Override
    public void turnBegins(int slot) {
        stepsInTurn = 0;
    }

    @Override
    public void turnEnded(int slot) {
        measureStack(slot);
    }

    private void checkIntent(boolean write, int address, int length) {
        if (intent != null && intent.writes() == write) {
            intentMet = true;
            if (!intent.covers(address, length, machine.runningSlot())) {
                breaches.add(Breach.STRAY_ACCESS);
            }
        }
    }

    private boolean inBoxLibrary() {
        return debugInfo
                .spanAt(pc)
                .filter(span -> span.origins().get(0).file().equals("std/box.asm"))
                .isPresent();
    }

    private boolean hasBox(int slot) {
        return debugInfo.kind(machine.slot(slot).kind()).orElseThrow().fields().stream()
                .anyMatch(field -> field.name().equals("box_width"));
    }

    private void measureStack(int slot) {
        SlotView job = machine.slot(slot);
        if (job.state() != SlotState.FREE) {
            deepest[job.kind()] = Math.max(deepest[job.kind()], port.stackBytes(slot));
        }
    }

    private void note(int value) {
        behaviour = behaviour * 1_000_003 + value;
    }
}
