package jobcon.ide.service.playtest.search;

import java.util.Optional;
import java.util.OptionalInt;
import jobcon.vm.replay.InputRecording;

/**
 * What a {@link Search} is asked to do.
 *
 * @param frames the budget, over all threads
 * @param dip fixes the switches
 * @param from every run begins with this input
 * @param memoryCap the most bytes that the archive takes
 * @param randomPlay plays at random from the start, and keeps no states
 */
public record SearchSettings(
        long frames,
        long seed,
        int threads,
        OptionalInt dip,
        Optional<Goal> goal,
        Optional<InputRecording> from,
        long memoryCap,
        boolean randomPlay) {}
