package jobcon.vm.player.pads;

import java.util.Set;
import jobcon.vm.pad.PadInput;

/** A gamepad's state at one moment: the pressed buttons, and the left stick from -1 to 1, with y pointing down. */
record Reading(Pad pad, Set<PadInput> down, double x, double y) {}
