package jobcon.druaga;

import static jobcon.druaga.Step.DONE;
import static jobcon.druaga.Step.FAILED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** What the hero is to do on a floor, for a {@link Pilot} to fly. A rule holds for the steps that follow it. */
final class Plan {
    private static final int TAP_FRAMES = 4;

    private final List<Leg> legs = new ArrayList<>();
    private Rules rules = Rules.NONE;

    /**
     * A step in its place in a plan.
     *
     * @param exact whether the search must leave its input alone
     * @param jump how many legs on the next one is, once this is done
     */
    record Leg(String name, Step step, Rules rules, boolean exact, Function<Game, Integer> jump) {}

    static boolean chestShows(Game game) {
        return !game.actors("chest").isEmpty();
    }

    List<Leg> legs() {
        return List.copyOf(legs);
    }

    Plan step(Step step) {
        return add("a step", step);
    }

    Plan then(Plan other) {
        other.legs.forEach(
                leg -> legs.add(new Leg(leg.name(), leg.step(), leg.rules().and(rules), leg.exact(), leg.jump())));
        return this;
    }

    Plan times(int count, Consumer<Plan> steps) {
        for (int i = 0; i < count; i++) {
            steps.accept(this);
        }
        return this;
    }

    /** Repeats the steps of another plan for as long as the goal is not reached. */
    Plan until(Predicate<Game> goal, Plan body) {
        int length = body.legs.size();
        legs.add(new Leg("test", now -> DONE, rules, true, game -> goal.test(game) ? length + 3 : 1));
        then(body).exact("settle", now -> now.frames() < 2 ? now.held() : DONE);
        legs.add(new Leg("repeat", now -> DONE, rules, true, game -> -length - 2));
        return this;
    }

    Plan expect(Predicate<Game> goal) {
        return exact("expect", now -> goal.test(now.game()) ? DONE : now.frames() < TAP_FRAMES ? now.held() : FAILED);
    }

    Plan waitUntil(Predicate<Game> goal) {
        return add("wait", now -> goal.test(now.game()) ? DONE : now.sword());
    }

    /** Waits, though the search may have him dodge meanwhile. */
    Plan dally(int frames) {
        return add("dally", now -> now.frames() < frames ? now.sword() : DONE);
    }

    Plan walkTo(Cell cell) {
        return add("walk to " + cell, now -> Walking.to(now, cell));
    }

    Plan walkTo(Function<Game, Cell> cell) {
        return add("walk", now -> Walking.to(now, cell.apply(now.game())));
    }

    /** Pushes the nearest part of a border that is not a corner. */
    Plan push(Way way) {
        return add("push " + way, now -> Walking.pushBorder(now, way));
    }

    Plan push(Cell cell, Way way) {
        return add("push " + way + " on " + cell, now -> Walking.push(now, cell, way));
    }

    Plan crossDoor() {
        Rules before = rules;
        withoutKey().add("cross the door", now -> Walking.to(now, now.game().cell("door_cell")));
        rules = before;
        return this;
    }

    Plan fetchKey() {
        return seek("fetch the key", "key_cell", now -> now.game().value("hero.has_key") != 0);
    }

    Plan openDoor() {
        return fetchKey().seek("open the door", "door_cell", now -> now.did(deed -> deed.is("OPENED_DOOR")));
    }

    Plan leave() {
        return fetchKey().seek("leave", "door_cell", now -> now.game().is("outcome", "CLEARED"));
    }

    Plan openChest() {
        return expect(game -> chestShows(game) || game.value("player.opened") != 0)
                .seek("open the chest", "start_cell", now -> now.game().value("player.opened") != 0);
    }

    Plan hold(int pad, int frames) {
        return exact("hold", now -> now.frames() < frames ? pad : DONE);
    }

    /** Taps the lever, and leaves the sword button as it is. */
    Plan lever(Way... ways) {
        return exact("lever", now -> {
            int tap = now.frames() / TAP_FRAMES;
            return tap == 2 * ways.length ? DONE : (tap % 2 == 1 ? ways[tap / 2].pad() : 0) | now.held() & Game.SWORD;
        });
    }

    Plan stand(int frames) {
        return exact("stand", now -> now.frames() < frames ? now.held() & Game.SWORD : DONE);
    }

    Plan draw() {
        return exact("draw", now -> now.pose("DRAWN") ? DONE : Game.SWORD);
    }

    Plan sheathe() {
        return exact("sheathe", now -> now.pose("SHEATHED") ? DONE : 0);
    }

    Plan kill(String kind) {
        return untilDeed("kill " + kind, deed -> deed.is("SLEW", kind), now -> {
            return now.game().actors(kind).isEmpty() ? DONE : Fighting.hunt(now, named(kind));
        });
    }

    Plan kill(String kind, int tag) {
        return killEvery(kind + " " + tag, tagged(kind, tag));
    }

    /** With no kinds, every monster. */
    Plan killAll(String... kinds) {
        return killEvery("all " + List.of(kinds), kinds.length == 0 ? Fighting::isMonster : named(kinds));
    }

    Plan killInOrder(String... kinds) {
        Rules before = rules;
        for (int i = 0; i < kinds.length; i++) {
            sparing(Arrays.copyOfRange(kinds, i + 1, kinds.length)).kill(kinds[i]);
            rules = before;
        }
        return this;
    }

    Plan cross(String kind) {
        return untilDeed("cross " + kind, deed -> deed.is("CROSSED", kind), now -> Fighting.hunt(now, named(kind)));
    }

    Plan cross(String kind, int tag) {
        return untilDeed(
                "cross " + kind + " " + tag,
                deed -> deed.is("CROSSED", kind) && deed.detail() == tag,
                now -> Fighting.hunt(now, tagged(kind, tag)));
    }

    Plan crossInMidSwing(String kind) {
        return untilDeed(
                        "cross " + kind + " in mid-swing",
                        deed -> deed.is("CROSSED", kind),
                        now -> Fighting.crossInMidSwing(now, named(kind)))
                .exact("be in mid-swing", now -> now.pose("DRAWING") || now.pose("SHEATHING") ? DONE : FAILED);
    }

    Plan block() {
        return untilDeed("block", deed -> deed.is("BLOCKED"), now -> Fighting.meetSpell(now, 0, 0));
    }

    Plan blockWithSwordOut() {
        return untilDeed("block", deed -> deed.is("BLOCKED"), now -> Fighting.meetSpell(now, 1, Game.SWORD));
    }

    Plan takeSpell() {
        return untilDeed("take a spell", deed -> deed.is("ARMOR_HELD"), now -> Fighting.meetSpell(now, 2, Game.SWORD));
    }

    Plan breakWall() {
        return untilDeed("break a wall", deed -> deed.is("BROKE_WALL"), Walking::digAnywhere);
    }

    Plan loseMattock() {
        return untilDeed("lose the mattock", deed -> deed.is("LOST_MATTOCK"), Walking::digAnywhere);
    }

    Plan sparing(String... kinds) {
        rules = rules.forbidding(deed -> Arrays.stream(kinds).anyMatch(kind -> deed.is("SLEW", kind)));
        return this;
    }

    Plan killingOnly(String... kinds) {
        rules = rules.forbidding(deed -> deed.is("SLEW") && Arrays.stream(kinds).noneMatch(k -> deed.is("SLEW", k)));
        return this;
    }

    /** Routes go round this cell where they can. */
    Plan shunning(Function<Game, Cell> cell) {
        rules = rules.shunning((game, other) -> other.equals(cell.apply(game)));
        return this;
    }

    Plan withoutKey() {
        return shunning(game -> game.cell("key_cell")).never(game -> game.value("hero.has_key") != 0);
    }

    Plan never(Predicate<Game> state) {
        rules = rules.never(state);
        return this;
    }

    Plan sheathed() {
        rules = rules.withSwordIn();
        return this;
    }

    Plan freely() {
        rules = Rules.NONE;
        return this;
    }

    private Plan killEvery(String name, Predicate<Actor> wanted) {
        return add(
                "kill " + name,
                now -> now.game().actors().stream().noneMatch(wanted) ? DONE : Fighting.hunt(now, wanted));
    }

    private Plan seek(String name, String cell, Predicate<Moment> done) {
        return add(
                name,
                now -> done.test(now) ? DONE : Walking.toward(now, now.game().cell(cell)));
    }

    private Plan untilDeed(String name, Predicate<Deed> deed, Step step) {
        return add(name, now -> now.did(deed) ? DONE : step.pad(now));
    }

    private Plan add(String name, Step step) {
        legs.add(new Leg(name, step, rules, false, game -> 1));
        return this;
    }

    private Plan exact(String name, Step step) {
        legs.add(new Leg(name, step, rules, true, game -> 1));
        return this;
    }

    private static Predicate<Actor> named(String... kinds) {
        List<String> names = List.of(kinds);
        return actor -> names.contains(actor.name());
    }

    private static Predicate<Actor> tagged(String kind, int tag) {
        return named(kind).and(actor -> actor.value("tag") == tag);
    }
}
