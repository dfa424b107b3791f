package jobcon.vm.player.pads;

import java.util.Set;
import jobcon.vm.pad.PadInput;

/** A gamepad at one moment: the buttons that are down, and its left stick from -1 to 1, with y pointing down. */
record Reading(Pad pad, Set<PadInput> down, double x, double y) {}
