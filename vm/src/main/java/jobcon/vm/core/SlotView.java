package jobcon.vm.core;

import jobcon.spec.machine.SlotState;

/**
 * A slot as the JOB_ registers describe it.
 *
 * @param owner the first slot of its job; {@link jobcon.spec.machine.Slots#NONE} if it is free
 * @param kind its job's kind; 0 if it is free
 * @param sleep the passes that its job will still skip
 */
public record SlotView(int slot, SlotState state, int owner, int kind, int sleep) {}
