package jobcon.cli;

import java.util.Optional;
import java.util.OptionalInt;
import jobcon.spec.cart.Bytes;
import jobcon.vm.replay.Recorder;
import jobcon.vm.replay.Recording;
import jobcon.vm.replay.SavedDataFile;

/**
 * What a run starts from and where it leaves things, with every file read already.
 *
 * @param save where changes to the saved data go, if anywhere
 */
record RunPlan(int dip, Optional<Recording> input, OptionalInt frames, Bytes savedData, Optional<SavedDataFile> save, Optional<Recorder> recorder) {}
