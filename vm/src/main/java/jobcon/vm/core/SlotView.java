package jobcon.vm.core;

import jobcon.spec.machine.SlotState;

/**
 * The state of one job slot, as the JOB_ registers report it.
 *
 * @param owner the first slot of the slot's job; {@link jobcon.spec.machine.JobSlots#NONE} if the slot is free
 * @param kind the job's kind; 0 if the slot is free
 * @param sleep the passes that the job will still skip
 */
public record SlotView(int slot, SlotState state, int owner, int kind, int sleep) {}
