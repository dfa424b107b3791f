package jobcon.druaga;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jobcon.druaga.Plan.Leg;

/**
 * Plays a plan through the pad. When the hero dies or breaks a rule, it rewinds the game a little and tries a
 * {@link Whim}; the more often it fails without getting on, the further back it goes. The same game and plan always
 * give the same input.
 */
final class Pilot {
    private static final int DEFAULT_BUDGET = 150_000;
    private static final int CHECKPOINT_FRAMES = 16;
    private static final int SHORTEST_RETREAT = 40;
    private static final double RETREAT_GROWTH = 1.13;
    private static final int FAILURES_BEFORE_RESTART = 45;
    private static final int CLEAR_OF_TROUBLE = 200;

    private final Game game;
    private final Random random = new Random(0);
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private final List<Deed> deeds = new ArrayList<>();
    private List<Leg> legs = List.of();
    private int budget = DEFAULT_BUDGET;
    private int spent;
    private String trouble = "";

    private int frame;
    private int held;
    private int taste;
    private Place place = new Place(0, 0, 0);
    private Whim whim = Whim.NONE;
    private int whimEnd;

    private int failures;
    private int troubleFrame;

    /** A leg of the plan, with the frame and the count of deeds at which it began. */
    private record Place(int leg, int frame, int deeds) {}

    private record Checkpoint(Game.Mark mark, int frame, int held, int deeds, Place place) {}

    Pilot(Game game) {
        this.game = game;
    }

    /** How many frames the search may run for one plan. */
    Pilot budget(int frames) {
        budget = frames;
        return this;
    }

    /** What last went wrong. */
    String trouble() {
        return trouble;
    }

    /** If it finds no way, the game is left as it was. */
    boolean tryToFly(Plan plan) {
        legs = plan.legs();
        checkpoints.clear();
        deeds.clear();
        spent = 0;
        frame = 0;
        failures = 0;
        troubleFrame = 0;
        whimEnd = 0;
        place = new Place(0, 0, 0);
        checkpoint();
        while (!advance()) {
            if (spent >= budget) {
                restore(0);
                return false;
            }
            retreat();
        }
        return true;
    }

    /** Plays on until the plan is done or something goes wrong. */
    private boolean advance() {
        while (place.leg() < legs.size()) {
            Leg leg = legs.get(place.leg());
            List<Deed> done = deeds.subList(place.deeds(), deeds.size());
            Moment now = new Moment(game, leg.rules(), frame - place.frame(), done, held, taste);
            boolean dallying = frame < whimEnd;
            int pad = dallying && leg.exact() ? now.sword() : leg.step().pad(now);
            if (pad == Step.DONE) {
                place = new Place(place.leg() + leg.jump().apply(game), frame, deeds.size());
                whimEnd = 0;
                continue;
            }
            if (pad == Step.FAILED || !game.is("outcome", "UNDECIDED")) {
                return fail(leg, "it cannot be done");
            }
            if (!leg.exact() && frame >= checkpoints.get(checkpoints.size() - 1).frame() + CHECKPOINT_FRAMES) {
                checkpoint();
            }
            int deedsBefore = deeds.size();
            press(dallying ? whim.manner().pad(now, pad) : pad);
            if (dallying && leg.exact()) {
                place = new Place(place.leg(), frame, deeds.size());
            }
            if (isLost()) {
                return fail(leg, "he fell");
            }
            if (leg.rules().badState().test(game)
                    || deeds.stream().skip(deedsBefore).anyMatch(leg.rules().badDeed())) {
                return fail(leg, "he broke a rule");
            }
        }
        return true;
    }

    private void press(int pad) {
        int told = game.value("deeds.told");
        game.hold(pad, 1);
        for (; told != game.value("deeds.told"); told = (told + 1) % Names.constant("DEEDS_KEPT")) {
            deeds.add(Deed.queued(game, told));
        }
        held = pad;
        frame++;
        spent++;
    }

    private boolean isLost() {
        int heroKind = game.machine().slot(Names.constant("HERO_SLOT")).kind();
        return heroKind == Names.constant("hero_falls") || game.is("outcome", "ZAPPED");
    }

    private boolean fail(Leg leg, String why) {
        trouble = "%s in step %d (%s), frame %d, on %s with %d hit points"
                .formatted(why, place.leg(), leg.name(), frame, game.cell("hero.cell"), game.value("hero.hp"));
        spent++;
        return false;
    }

    private void retreat() {
        if (frame > troubleFrame + CLEAR_OF_TROUBLE) {
            failures = 0;
            troubleFrame = frame;
        }
        failures++;
        double reach = SHORTEST_RETREAT * Math.pow(RETREAT_GROWTH, failures);
        int target = frame - (int) (reach * (0.2 + 0.8 * random.nextDouble()));
        if (failures > FAILURES_BEFORE_RESTART || target < 0 && frame > CLEAR_OF_TROUBLE * 5) {
            target = 0;
            failures = 0;
            troubleFrame = 0;
        }
        int index = checkpoints.size() - 1;
        while (index > 0 && checkpoints.get(index).frame() > target) {
            index--;
        }
        restore(index);
        whim = Whim.random(random, failures);
        whimEnd = frame + whim.frames();
        taste = random.nextInt();
    }

    private void checkpoint() {
        checkpoints.add(new Checkpoint(game.mark(), frame, held, deeds.size(), place));
    }

    private void restore(int index) {
        Checkpoint checkpoint = checkpoints.get(index);
        checkpoints.subList(index + 1, checkpoints.size()).clear();
        game.rewind(checkpoint.mark());
        deeds.subList(checkpoint.deeds(), deeds.size()).clear();
        frame = checkpoint.frame();
        held = checkpoint.held();
        place = checkpoint.place();
    }
}
