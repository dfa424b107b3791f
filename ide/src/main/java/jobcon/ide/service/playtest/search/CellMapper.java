package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.vm.core.HintReader;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** Follows one run, and maps its machine to cells: a place or a job's state, within a level of a track. */
final class CellMapper {
    /** A place is a square of 2^N pixels. */
    private static final int PIXEL_SHIFT = 4;
    /** A region is a square of 2^N places. */
    private static final int REGION_SHIFT = 2;

    private static final int MAX_STEP = 64;
    private static final int STREAK_PER_LEVEL = 8;
    private static final double PLACE_WEIGHT = 1;
    private static final double REGION_WEIGHT = 2;
    private static final double EXACT_WEIGHT = 1.0 / 32;
    private static final double JOB_WEIGHT = 0.25;
    private static final double VALUE_WEIGHT = 0.25;

    private final Machine machine;
    private final HintReader hints;
    private final JobCensus jobs;
    private final VariableWatcher variables;
    private final @Nullable Goal goal;
    private final Task task;
    private final Evidence evidence;
    private final KeySet entered = new KeySet();
    private final List<Sample.Visit> visits = new ArrayList<>();
    private final long[] position;

    private long[] progress = {};
    private boolean present;
    private boolean avatarSeen;
    private int x;
    private int y;
    private int setbacks;
    private int streak;
    private long attempt;
    private boolean discovered;
    private boolean stuck;

    CellMapper(
            Machine machine,
            HintReader hints,
            JobCensus jobs,
            VariableWatcher variables,
            @Nullable Goal goal,
            Task task,
            Evidence evidence) {
        this.machine = machine;
        this.hints = hints;
        this.jobs = jobs;
        this.variables = variables;
        this.goal = goal;
        this.task = task;
        this.evidence = evidence;
        position = new long[hints.positionCount() > 0 ? hints.positionCount() : 2];
        progress = readProgress();
        readAvatar(0);
        present = readPosition();
        Arrays.fill(evidence.longSteps, 0);
        setbacks = task.start().vitals().setbacks();
        streak = task.start().vitals().streak();
        attempt = task.start().vitals().attempt();
    }

    Vitals vitals() {
        return new Vitals(setbacks, streak, attempt);
    }

    /** Whether the last visits include a cell that the archive did not know. */
    boolean discovered() {
        return discovered;
    }

    /** Whether the avatar stood still between the last two updates. */
    boolean stuck() {
        return stuck;
    }

    /** Reads the machine, and returns whether it has met a setback. */
    boolean update(int controls) {
        long[] now = readProgress();
        int change = Arrays.compare(now, progress);
        progress = now;

        boolean wasPresent = present;
        boolean avatarWasSeen = avatarSeen;
        readAvatar(controls);
        present = readPosition();
        boolean setback = change < 0 || (wasPresent && !present && change == 0);
        if (setback) {
            setbacks++;
        }
        if (setback || (avatarWasSeen && !avatarSeen)) {
            attempt = Keys.mix(task.seed(), machine.frame());
        }
        if (setback || !present) {
            streak = 0;
        }
        return setback;
    }

    /** The cells that the machine is in, and that this run has not been in before. */
    List<Sample.Visit> newVisits() {
        discovered = false;
        visitLevel(Track.HINTS, progress);
        if (goal != null) {
            visitLevel(Track.GOAL, new long[] {-goal.distance(machine)});
        }
        if (task.counter() != Task.NO_COUNTER) {
            long flags = 0;
            for (int flag : task.model().flags()) {
                flags += variables.value(flag);
            }
            Track track = new Track(Track.Kind.COUNTER, task.counter());
            long[] level = {variables.value(task.counter()), flags};
            visitLevel(track, level);
            // A level may need a spare life, or a count that no place or job shows.
            for (int number : task.model().numbers()) {
                long value = Keys.mix(number, Keys.bucket(variables.value(number)));
                visit(track, level, track.key(level) ^ value, VALUE_WEIGHT);
            }
        }
        if (streak >= STREAK_PER_LEVEL) {
            long[] level = {streak / STREAK_PER_LEVEL};
            visit(Track.ENDURANCE, level, Track.ENDURANCE.key(level), PLACE_WEIGHT);
        }
        return CodeProbe.drain(visits);
    }

    private void visitLevel(Track track, long[] level) {
        long levelKey = track.key(level);
        visit(track, level, placeKey(levelKey, 0), PLACE_WEIGHT);
        if (present) {
            visit(track, level, placeKey(levelKey, REGION_SHIFT), REGION_WEIGHT);
            if (task.compares() && !task.model().pixelPositions().isEmpty()) {
                visit(track, level, Keys.mix(~levelKey, position), EXACT_WEIGHT);
            }
        }
        for (int i = 0; i < jobs.size(); i++) {
            visit(track, level, levelKey ^ jobs.state(i), JOB_WEIGHT);
        }
    }

    private void visit(Track track, long[] level, long key, double weight) {
        if (entered.add(key)) {
            visits.add(new Sample.Visit(track, level, key, weight));
            discovered |= weight > EXACT_WEIGHT && !task.known().contains(key);
        }
    }

    private long placeKey(long levelKey, int shift) {
        long key = Keys.mix(levelKey, shift);
        for (int i = 0; present && i < position.length; i++) {
            boolean pixels =
                    hints.positionCount() == 0 || task.model().pixelPositions().get(i);
            key = Keys.mix(key, position[i] >> (pixels ? shift + PIXEL_SHIFT : shift));
        }
        return key;
    }

    private long[] readProgress() {
        long[] values = new long[hints.progressCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = hints.progress(i);
        }
        return values;
    }

    /** Returns whether there is a position. */
    private boolean readPosition() {
        if (hints.positionCount() == 0) {
            position[0] = x;
            position[1] = y;
            return avatarSeen;
        }
        boolean known = false;
        for (int i = 0; i < position.length; i++) {
            long value = hints.position(i);
            long step = Math.abs(value - position[i]);
            if (step > 0 && step < MAX_STEP) {
                evidence.longSteps[i] += step > 1 ? 1 : -1;
            }
            position[i] = value;
            known |= value != HintReader.NO_VALUE;
        }
        return known;
    }

    private void readAvatar(int controls) {
        boolean wasSeen = avatarSeen;
        avatarSeen = false;
        stuck = false;
        for (Avatar avatar : task.model().avatars()) {
            int sprite = avatar.locate(machine, jobs);
            if (sprite != Avatar.ABSENT) {
                int dx = avatar.x(machine, sprite) - x;
                int dy = avatar.y(machine, sprite) - y;
                x += dx;
                y += dy;
                int moved = (dx < 0 ? Controls.LEFT : dx > 0 ? Controls.RIGHT : 0)
                        | (dy < 0 ? Controls.UP : dy > 0 ? Controls.DOWN : 0);
                stuck = wasSeen && moved == 0;
                if (wasSeen && (moved & controls) != 0) {
                    streak++;
                }
                avatarSeen = true;
                return;
            }
        }
    }
}
