package jobcon.druaga;

import java.util.Random;

/** Something to do for a while instead of the plan, in the hope that things then go better. */
record Whim(int frames, Manner manner) {
    static final Whim NONE = new Whim(0, (now, planned) -> planned);

    /** Changes the pad that the plan asks for. */
    interface Manner {
        int pad(Moment now, int planned);
    }

    /** The more often the search has failed, the longer a whim may last. */
    static Whim random(Random random, int failures) {
        int frames = 4 + random.nextInt(Math.min(40 + 8 * failures, 300));
        int sword = random.nextInt(4) == 0 ? 0 : Game.SWORD;
        Way way = Way.of(random.nextInt(Way.values().length));
        Cell refuge = Cell.ALL.get(random.nextInt(Cell.ALL.size()));
        return switch (random.nextInt(8)) {
            case 0, 1 -> new Whim(frames, (now, planned) -> now.sword() & sword);
            case 2 -> new Whim(frames + 40, (now, planned) -> planned & ~Game.SWORD);
            case 3 -> new Whim(frames, (now, planned) -> way.pad() | now.sword() & sword);
            case 4, 5 -> new Whim(frames, (now, planned) -> Walking.toward(now, refuge));
            case 6 ->
                new Whim(frames + 40, (now, planned) -> Fighting.parry(now).orElse(now.held() & Game.SWORD));
            default ->
                new Whim(frames + 40, (now, planned) -> Fighting.parry(now).orElse(planned));
        };
    }
}
