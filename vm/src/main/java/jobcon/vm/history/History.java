package jobcon.vm.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.Recording;

/** Records a run as it is played. The machine's thread uses it, and gives other threads its {@link #past}. */
public final class History {
    static final int KEYFRAME_INTERVAL = 120;

    private final Optional<Bytes> savedData;
    private final List<Recording.Change> changes = new ArrayList<>();
    private final List<Keyframe> keyframes = new ArrayList<>();
    private final List<Keyframe> interventions = new ArrayList<>();
    private Moment end = Moment.POWER_ON;

    /** @param machine just powered on */
    public History(Machine machine) {
        savedData = Optional.of(machine.savedData());
        keyframes.add(Keyframe.of(machine));
    }

    /** Goes on with a run that was recorded elsewhere. */
    public History(Past past) {
        savedData = past.input().savedData();
        changes.addAll(past.input().changes());
        keyframes.addAll(past.keyframes());
        interventions.addAll(past.interventions());
        end = past.end();
    }

    /** The machine is about to begin a frame with this input. Whatever was recorded after that is forgotten. */
    public void frameBegins(Machine machine, FrameInput input) {
        dropFuture(Moment.of(machine));
        if (machine.frame() - keyframes.get(keyframes.size() - 1).moment().frame() >= KEYFRAME_INTERVAL) {
            keyframes.add(Keyframe.of(machine));
        }
        if (changes.isEmpty()
                || input.reset()
                || !changes.get(changes.size() - 1).input().equals(input)) {
            changes.add(new Recording.Change(machine.frame(), input));
        }
    }

    /** The machine has run up to where it is. */
    public void reached(Machine machine) {
        Moment now = Moment.of(machine);
        if (end.isBefore(now)) {
            end = now;
        }
    }

    /** The machine has been edited, or has another cartridge. */
    public void intervened(Machine machine) {
        Keyframe keyframe = Keyframe.of(machine);
        dropFuture(keyframe.moment());
        // A moment has one state: the last that it was given.
        keyframes.removeIf(old -> old.moment().equals(keyframe.moment()));
        interventions.removeIf(old -> old.moment().equals(keyframe.moment()));
        keyframes.add(keyframe);
        interventions.add(keyframe);
    }

    /** Makes a moment the end. */
    public void dropFuture(Moment now) {
        if (now.isBefore(end)) {
            keyframes.subList(Past.countUpTo(keyframes, now), keyframes.size()).clear();
            interventions
                    .subList(Past.countUpTo(interventions, now), interventions.size())
                    .clear();
            changes.removeIf(change -> change.frame() >= now.framesBegun());
        }
        end = now;
    }

    public Moment start() {
        return keyframes.get(0).moment();
    }

    public Moment end() {
        return end;
    }

    public Past past() {
        return new Past(new Recording(changes, end.framesBegun(), savedData), keyframes, interventions, end);
    }
}
