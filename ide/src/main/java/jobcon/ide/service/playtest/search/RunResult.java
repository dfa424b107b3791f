package jobcon.ide.service.playtest.search;

import java.util.List;
import java.util.OptionalInt;
import jobcon.ide.service.playtest.findings.Sighting;

/**
 * What one run saw.
 *
 * @param input its controls
 * @param frames how many it played
 * @param unsampledCode instructions that first ran in a frame that play cannot go on from
 * @param setbackFrames when it met setbacks, faults included
 * @param goalFrame the length of the input that reaches the goal
 * @param unsampledApproaches like {@code unsampledCode}
 */
record RunResult(
        InputNode input,
        int frames,
        List<Sample> samples,
        List<Integer> unsampledCode,
        List<Integer> setbackFrames,
        List<Sighting> sightings,
        OptionalInt goalFrame,
        Evidence evidence,
        List<Sample.Approach> unsampledApproaches) {
    /** A state is doomed if a setback comes within this many frames. */
    private static final int DOOM_FRAMES = 32;

    boolean isDoomed(Sample sample) {
        for (int frame : setbackFrames) {
            if (frame > sample.frame() && frame <= sample.frame() + DOOM_FRAMES) {
                return true;
            }
        }
        return false;
    }
}
