package jobcon.vm.history;

import java.util.List;
import java.util.Optional;
import jobcon.vm.replay.Recording;

/**
 * A run as it was recorded. It never changes, so any thread may {@link Replay} it.
 *
 * @param input from power-on, with the saved data that the run started with
 * @param keyframes by moment; there is at least one
 * @param interventions the machine just after each edit or swap of the cartridge, by moment. No replay could work these
 *     out, so they are among the keyframes too
 * @param end the latest moment that the run has reached
 */
public record RecordedRun(Recording input, List<Keyframe> keyframes, List<Keyframe> interventions, Moment end) {
    public RecordedRun {
        keyframes = List.copyOf(keyframes);
        interventions = List.copyOf(interventions);
    }

    /** The earliest moment that can be revisited. */
    public Moment start() {
        return keyframes.get(0).moment();
    }

    /** False once a run of many hours has had to forget its oldest input. It can then not be replayed from power-on. */
    public boolean inputIsWhole() {
        return input.changes().isEmpty() || input.changes().get(0).frame() == 0;
    }

    /** Whether the reset button is pressed in a frame after this one. */
    public boolean hasResetAfter(int frame) {
        return input.changes().stream()
                .anyMatch(change -> change.frame() > frame && change.input().reset());
    }

    /** The same run, if it had gone no further than a moment. */
    public RecordedRun until(Moment moment) {
        History shorter = new History(this);
        shorter.dropFuture(clamp(moment));
        return shorter.past();
    }

    /** The first intervention after a moment. */
    public Optional<Keyframe> interventionAfter(Moment moment) {
        int next = countUpTo(interventions, moment);
        return next < interventions.size() ? Optional.of(interventions.get(next)) : Optional.empty();
    }

    /** The nearest moment that can be revisited. */
    public Moment clamp(Moment moment) {
        return moment.isBefore(start()) ? start() : end.isBefore(moment) ? end : moment;
    }

    /** The last keyframe that is not after a moment, or else the first of all. */
    public Keyframe keyframeFor(Moment moment) {
        return keyframes.get(Math.max(0, countUpTo(keyframes, moment) - 1));
    }

    /** How many of some keyframes are not after a moment. */
    static int countUpTo(List<Keyframe> sorted, Moment moment) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (moment.isBefore(sorted.get(middle).moment())) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
