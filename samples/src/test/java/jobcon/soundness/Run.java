package jobcon.soundness;

import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;

/** Steps a program under one poison value, and notes what it did. */
final class Run {
    private static final int STEPS = 1_000;

    /** Far more than the generator's nested loops and calls can take in a turn that ends. */
    private static final int ENDLESS_TURN = 20_000;

    private static final int VARIABLE_BYTES = 512;

    private final Machine machine;
    private final int[] deepest = new int[Slots.KINDS];
    private long behaviour;
    private int stepsInTurn;

    Run(Cartridge cartridge, int poison) {
        machine = new Machine(cartridge, Bytes.EMPTY, poison);
        for (int step = 0; (step < STEPS || stepsInTurn > 0) && !hung() && fault().isEmpty(); step++) {
            step();
        }
        // Stacks are left out: a lost value may lie there.
        noteMemory(MemoryMap.RAM, VARIABLE_BYTES);
        noteMemory(MemoryMap.SPRITES, (Slots.COUNT - Slots.RESIDENTS) * MemoryMap.SPRITE_SIZE);
        noteMemory(MemoryMap.WORK_AREAS, MemoryMap.JOB_STACKS - MemoryMap.WORK_AREAS);
    }

    Optional<FaultReport> fault() {
        return machine.fault();
    }

    boolean hung() {
        return stepsInTurn >= ENDLESS_TURN;
    }

    /** The most bytes of its own stack that a job of this kind held. */
    int deepest(int kind) {
        return deepest[kind];
    }

    /** A hash of every address executed, and of the variables, sprites and work areas at the end. */
    long behaviour() {
        return behaviour;
    }

    private void step() {
        int slot = machine.runningSlot();
        machine.step(FrameInput.NONE);
        note(machine.pc());
        boolean sameTurn = slot != Slots.NONE && machine.runningSlot() == slot;
        stepsInTurn = sameTurn ? stepsInTurn + 1 : 0;
        if (slot != Slots.NONE) {
            measure(slot, sameTurn ? machine.register(Register.SP) : machine.peekWord(Slots.savedSp(slot)));
        }
    }

    private void measure(int slot, int sp) {
        SlotView job = machine.slot(slot);
        // In a system proc sp is on the dispatcher's stack, which lies higher, so this is negative.
        int depth = Slots.stack(slot) + MemoryMap.JOB_STACK_SIZE - sp;
        if (job.state() != SlotState.FREE) {
            deepest[job.kind()] = Math.max(deepest[job.kind()], depth);
        }
    }

    private void noteMemory(int from, int bytes) {
        for (int address = from; address < from + bytes; address++) {
            note(machine.peek(address));
        }
    }

    private void note(int value) {
        behaviour = behaviour * 1_000_003 + value;
    }
}
