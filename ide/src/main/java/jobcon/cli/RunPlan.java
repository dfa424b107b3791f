package jobcon.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.vm.replay.Recording;

/** What a run is asked to do, with or without a window. */
record RunPlan(
        int dip,
        Optional<Recording> input,
        OptionalInt frames,
        Optional<Path> save,
        RecordFile record,
        CaptureFiles captures,
        boolean races) {}
