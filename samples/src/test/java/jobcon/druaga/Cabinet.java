package jobcon.druaga;

import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.FrameInput;

/** Works the cabinet round the floors. It ends a floor as the floor's jobs do: by deciding the outcome. */
final class Cabinet {
    static final int HINT_SWITCH = 1;
    static final int FLOOR_SWITCH = 1 << 1;
    static final int ONE_LIFE = 1 << 2;
    static final int FREEZE_SWITCH = 1 << 6;
    static final int TEST_SWITCH = 1 << 7;
    static final int SECOND = 60;
    static final int MINUTE = 60 * SECOND;
    static final FrameInput SECOND_START = new FrameInput(0, Game.START, false, 0, false);

    private Cabinet() {}

    static Game pay(Game game) {
        return game.frames(2).run(Game.COIN).frames(2);
    }

    static Game tap(Game game, int pad) {
        return game.hold(pad, 1).frames(2);
    }

    static Game tap(Game game, ConsoleButton button, int times) {
        for (int i = 0; i < times; i++) {
            tap(game, button.bit());
        }
        return game;
    }

    static Game start(Game game) {
        return tap(pay(game), Game.START);
    }

    /** Runs to the first frame of the next floor. */
    static Game awaitFloor(Game game) {
        return game.until(() -> game.playing() && game.is("outcome", "UNDECIDED"), MINUTE);
    }

    static Game await(Game game, String text) {
        return game.until(() -> game.shows(text), 2 * MINUTE).frames(1);
    }

    static Game decide(Game game, String outcome) {
        return awaitFloor(game).set("outcome", Names.constant(outcome)).frames(1);
    }

    static Game score(Game game, int points) {
        return game.set("player.score.high", points / 10_000)
                .set("player.score.low", points % 10_000)
                .frames(1);
    }

    static int cell(Game game, int column, int row) {
        return game.machine()
                .peekWord(MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE + 2 * (row * VideoSpec.LAYER_COLUMNS + column));
    }

    /** The words of a row of the screen, with one space between them. */
    static String row(Game game, int row) {
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < VideoSpec.LAYER_COLUMNS; column++) {
            text.appendCodePoint(Math.max(cell(game, column, row) & VideoSpec.CELL_TILE, ' '));
        }
        return text.toString().strip().replaceAll(" +", " ");
    }
}
