package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Chooses each run's starting state, length and style. */
final class Planner {
    /** A run that is planned to be longer than this is more often idle, and plays on through setbacks. */
    static final int LONG_RUN = 600;

    private static final int SHORT_RUN = 150;
    private static final int MAX_EXTENSION_FRAMES = 1200;
    private static final int RANDOM_PLAY_FRAMES = 20_000;
    /** The first runs all begin at the start, and so does one in {@link #RESTART_ODDS} of the rest. */
    private static final int OPENING_RUNS = 24;

    private static final int RESTART_ODDS = 150;
    private static final int COMPARE_ODDS = 24;
    private static final int FRESH_USES = 6;
    private static final double INHERITED_STYLE_CHANCE = 0.5;
    /** The chance that a level's weight falls with the square of its rank, and not with the sixth power. */
    private static final double BROAD_CHANCE = 0.12;

    private static final double MAX_FLAT_CHANCE = 0.9;
    /** After this many runs with no progress, rank is ignored half as often as it can be. */
    private static final int STALL_RUNS = 3000;

    private final Archive archive;
    private final ModelLearner learner;
    private final SearchSettings settings;
    private final boolean hasProgressHints;
    private final State start;
    private final SplittableRandom random;
    private long runs;
    private long[] frontier = {};
    private long stalledRuns;

    /** @param cell where the task starts; null at the start of the game */
    record Plan(Task task, @Nullable Cell cell) {}

    Planner(Archive archive, ModelLearner learner, SearchSettings settings, boolean hasProgressHints, State start) {
        this.archive = archive;
        this.learner = learner;
        this.settings = settings;
        this.hasProgressHints = hasProgressHints;
        this.start = start;
        random = new SplittableRandom(settings.seed());
    }

    /** @param budget the most frames that the run may take */
    Plan next(long budget) {
        runs++;
        boolean searches = !settings.randomPlay();
        Cell cell = searches && runs > OPENING_RUNS && random.nextInt(RESTART_ODDS) > 0 ? chooseCell() : null;
        State state = cell == null ? start : cell.state;
        int frames = (int) Math.min(budget, searches ? length(cell) : RANDOM_PLAY_FRAMES);
        GameModel model = learner.model();
        Task task = new Task(
                state,
                random.nextLong(),
                state.style != null && random.nextDouble() < INHERITED_STYLE_CHANCE
                        ? state.style
                        : PlayStyle.random(random),
                settings.dip().orElseGet(() -> switches(cell, state)),
                frames,
                (int) Math.min(budget, frames + MAX_EXTENSION_FRAMES),
                cell == null ? Task.NO_COUNTER : cell.counter,
                searches && random.nextInt(compareOdds(cell)) == 0,
                searches && random.nextInt(model.avatars().isEmpty() || runs < 1000 ? 4 : 64) == 0,
                model,
                archive.discoveries.known());
        if (cell != null) {
            cell.chosen();
        }
        return new Plan(task, cell);
    }

    /** New code is likely to have new comparisons. */
    private static int compareOdds(@Nullable Cell cell) {
        if (cell != null && cell.level.track.equals(Track.COMPARISON)) {
            return 1;
        }
        return cell != null && cell.newCode && cell.uses() < FRESH_USES ? 2 : COMPARE_ODDS;
    }

    private int length(@Nullable Cell cell) {
        int roll = random.nextInt(cell == null || cell.level.track.equals(Track.NOVELTY) ? 40 : 200);
        if (roll == 0) {
            return random.nextInt(LONG_RUN, 5 * LONG_RUN);
        }
        return roll < 12 ? random.nextInt(200, LONG_RUN) : random.nextInt(SHORT_RUN / 3, SHORT_RUN);
    }

    /** Most games read their switches as play begins, so most changes come at the start. */
    private int switches(@Nullable Cell cell, State state) {
        int dip = Controls.dip(state.controls);
        int oneSwitch = 1 << random.nextInt(Byte.SIZE);
        if (cell == null) {
            return switch (random.nextInt(4)) {
                case 0 -> dip;
                case 1 -> random.nextInt(256);
                default -> dip ^ oneSwitch;
            };
        }
        return cell.level.track.isOfNovelties() && random.nextInt(12) == 0 ? dip ^ oneSwitch : dip;
    }

    private @Nullable Cell chooseCell() {
        List<Track> tracks = new ArrayList<>(archive.tracks());
        tracks.removeIf(track -> track.kind() == Track.Kind.COUNTER && !learner.isCounter(track.variable()));
        if (tracks.isEmpty()) {
            return null;
        }
        long counters = tracks.stream()
                .filter(track -> track.kind() == Track.Kind.COUNTER)
                .count();
        Track track = tracks.get(draw(tracks.size(), index -> share(tracks.get(index), counters)));
        List<Level> levels = archive.levels(track);
        // A level's weight falls as its cells are used up, so a dead end at the frontier gives way to earlier levels.
        int power = rankPower(track, levels.get(0));
        double[] chances = new double[levels.size()];
        double rank = 1;
        for (int i = 0; i < chances.length; i++) {
            chances[i] = levels.get(i).weight;
            for (int n = 0; n < power; n++) {
                chances[i] /= rank;
            }
            rank += levels.get(i).promise();
        }
        Level level = levels.get(draw(chances.length, index -> chances[index]));
        Cell reserve = level.isStalled() ? archive.reserve(level) : null;
        return reserve != null
                        && !level.attempts.contains(reserve.state.vitals().attempt())
                        && random.nextBoolean()
                ? reserve
                : level.choose(random);
    }

    /** How steeply a level's chance falls with its rank. The longer the hints show no progress, the more often rank is ignored. */
    private int rankPower(Track track, Level top) {
        if (track.equals(Track.HINTS)) {
            stalledRuns = Arrays.equals(top.progress, frontier) ? stalledRuns + 1 : 0;
            frontier = top.progress;
            if (random.nextDouble() < MAX_FLAT_CHANCE * stalledRuns / (stalledRuns + STALL_RUNS)) {
                return 0;
            }
        }
        return random.nextDouble() < BROAD_CHANCE ? 2 : 6;
    }

    private double share(Track track, long counters) {
        return switch (track.kind()) {
            case HINTS -> hasProgressHints ? 70 : 25;
            case GOAL -> 30;
            case COUNTER -> 30.0 / counters;
            case ENDURANCE -> hasProgressHints ? 4 : 20;
            case COMPARISON -> hasProgressHints ? 3 : 15;
            case NOVELTY -> hasProgressHints && stalledRuns < STALL_RUNS ? 16 : 30;
        };
    }

    /** Draws an index below a count, in proportion to its weight. */
    private int draw(int count, IntToDoubleFunction weight) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weight.applyAsDouble(i);
        }
        double ticket = random.nextDouble() * total;
        for (int i = 0; i < count - 1; i++) {
            ticket -= weight.applyAsDouble(i);
            if (ticket < 0) {
                return i;
            }
        }
        return count - 1;
    }
}
