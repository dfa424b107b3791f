package jobcon.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.vm.replay.Recording;

/** The options of {@code jobcon run} that apply both in a window and headless. */
record RunPlan(
        int dip,
        Optional<Recording> input,
        OptionalInt frames,
        Optional<Path> save,
        RecordFile record,
        CaptureFiles captures,
        boolean races) {}
