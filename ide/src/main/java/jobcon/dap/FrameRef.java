package jobcon.dap;

import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;

/**
 * What a stack frame's id stands for.
 *
 * @param slot the first slot of the frame's job, or {@link jobcon.spec.machine.JobSlots#NONE} outside jobs
 */
record FrameRef(int slot, int address, Optional<SourceLine> line) {}
