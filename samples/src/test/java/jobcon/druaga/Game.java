package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.core.SlotView;
import jobcon.vm.core.Snapshot;

/** A run of the game. A fault, a watchdog reset or a pass that overruns its frame fails the test. */
final class Game {
    static final int SWORD = ConsoleButton.A.bit();
    static final int START = ConsoleButton.START.bit();
    static final FrameInput COIN = new FrameInput(0, 0, true, 0, false);

    private static final int FIRST_SPRITE_SLOT = 16;
    private static final int WAIT_OPCODE = 0x97;
    private static final int BOOT_FRAMES = 30;
    private static final int PATIENCE = 1200;
    private static final int WALLS = Names.variable("walls[0]").address();

    private final Machine machine;
    private final List<FrameInput> inputs = new ArrayList<>();
    private int dip;

    /** A moment that the run can go back to. */
    record Mark(Snapshot snapshot, int frames) {}

    Game() {
        this(ImmutableBytes.EMPTY);
    }

    Game(ImmutableBytes saved) {
        machine = new Machine(Names.CARTRIDGE, saved);
    }

    /**
     * Pays, starts, and plays up to the first frame of a floor.
     *
     * @param gear items by pocket, such as {@code Map.of("sword", "EXCALIBUR")}
     */
    static Game onFloor(int floor, int seed, Map<String, String> gear) {
        Game game = new Game().frames(BOOT_FRAMES).run(COIN).frames(BOOT_FRAMES).hold(START, 2);
        game.until(() -> game.value("player.lives") > 0 && game.value("player.floor") == 1, PATIENCE);
        game.frames(2).set("player.floor", floor).set("player.seed", seed);
        gear.forEach((pocket, item) -> game.set("player." + pocket, Names.constant(item)));
        return game.until(game::playing, PATIENCE);
    }

    Game dip(int switches) {
        dip = switches;
        return this;
    }

    /** Runs one frame. The switches are those given to {@link #dip}. */
    Game run(FrameInput input) {
        FrameInput switched = new FrameInput(input.pad1(), input.pad2(), input.coin(), dip, input.reset());
        Outcome outcome = machine.runFrame(switched);
        if (outcome != Outcome.FRAME_DONE) {
            throw new AssertionError(machine.fault()
                    .or(machine::watchdogReport)
                    .map(report -> report.text())
                    .orElse(outcome.name()));
        }
        if (machine.runningSlot() != JobSlots.NONE || machine.peek(machine.pc() - 1) != WAIT_OPCODE) {
            throw new AssertionError("frame " + inputs.size() + " overran, in slot " + machine.runningSlot());
        }
        inputs.add(switched);
        return this;
    }

    /** Runs frames with these bits held on the first pad. */
    Game hold(int pad, int frames) {
        FrameInput input = new FrameInput(pad, 0, false, 0, false);
        for (int i = 0; i < frames; i++) {
            run(input);
        }
        return this;
    }

    Game frames(int count) {
        return hold(0, count);
    }

    Game until(BooleanSupplier condition, int limit) {
        return holdUntil(0, condition, limit);
    }

    Game holdUntil(int pad, BooleanSupplier condition, int limit) {
        for (int run = 0; !condition.getAsBoolean(); run++) {
            assertThat(run).as("frames spent waiting for a condition").isLessThan(limit);
            hold(pad, 1);
        }
        return this;
    }

    Mark mark() {
        return new Mark(machine.snapshot(), inputs.size());
    }

    /** Goes back, and forgets the input since. */
    void rewind(Mark mark) {
        machine.restore(mark.snapshot());
        inputs.subList(mark.frames(), inputs.size()).clear();
    }

    /** The input of every frame since power-on. */
    List<FrameInput> inputs() {
        return List.copyOf(inputs);
    }

    Machine machine() {
        return machine;
    }

    /** A byte or word variable, unsigned: {@code hero.hp}, {@code walls[21]}. */
    int value(String path) {
        return Names.variable(path).read(machine);
    }

    /** Whether a variable holds a constant: {@code is("outcome", "DIED")}. */
    boolean is(String path, String constant) {
        return value(path) == Names.constant(constant);
    }

    Game set(String path, int value) {
        Names.variable(path).write(machine, value);
        return this;
    }

    boolean playing() {
        return value("playing") != 0;
    }

    int score() {
        return value("player.score.high") * 10_000 + value("player.score.low");
    }

    Cell cell(String variable) {
        return Cell.numbered(value(variable));
    }

    boolean open(Cell cell, Way way) {
        return (machine.peek(WALLS + cell.number()) >> way.ordinal() & 1) == 0;
    }

    /** Every sprite job, by slot. */
    List<Actor> actors() {
        List<Actor> actors = new ArrayList<>();
        for (int slot = FIRST_SPRITE_SLOT; slot < JobSlots.COUNT; slot++) {
            SlotView view = machine.slot(slot);
            if (view.owner() == slot) {
                actors.add(new Actor(machine, slot, Names.kind(view.kind())));
            }
        }
        return actors;
    }

    List<Actor> actors(String kind) {
        int id = Names.constant(kind);
        return actors().stream().filter(actor -> actor.kind().id() == id).toList();
    }

    /** Whether a row of layer 1 has this text in it. */
    boolean shows(String text) {
        int cells = VideoSpec.LAYER_ROWS * VideoSpec.LAYER_COLUMNS;
        return IntStream.range(0, cells)
                .map(i -> machine.peekWord(MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE + 2 * i) & VideoSpec.CELL_TILE)
                .map(tile -> Math.max(tile, ' '))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .contains(text);
    }

    int[] picture() {
        return new Renderer(machine).render();
    }
}
