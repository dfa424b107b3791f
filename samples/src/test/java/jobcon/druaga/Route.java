package jobcon.druaga;

import java.util.Arrays;
import java.util.PriorityQueue;

/** How far every cell is from a goal, for a hero who may break walls. */
final class Route {
    private static final int STEP = 4;
    private static final int WALL = 14;
    private static final int SHUNNED = 2000;
    private static final int CELL_NUMBERS = 256;

    private final Moment now;
    private final Cell goal;
    private final boolean digs;
    private final int[] costs = new int[CELL_NUMBERS];

    Route(Moment now, Cell goal, boolean digs) {
        this.now = now;
        this.goal = goal;
        this.digs = digs;
        Arrays.fill(costs, Integer.MAX_VALUE / 2);
        costs[goal.number()] = 0;
        PriorityQueue<Integer> waiting = new PriorityQueue<>();
        waiting.add(goal.number());
        while (!waiting.isEmpty()) {
            Cell cell = Cell.numbered(waiting.remove() % CELL_NUMBERS);
            if (cell.equals(now.cell())) {
                break;
            }
            for (Way way : Way.values()) {
                Cell from = cell.next(way);
                int cost = from.inside() ? costBy(from, way.opposite()) : Integer.MAX_VALUE;
                if (cost < costs[from.number()]) {
                    costs[from.number()] = cost;
                    waiting.add(cost * CELL_NUMBERS + from.number());
                }
            }
        }
    }

    /** The best way out of the hero's cell. */
    Way firstWay() {
        Way best = now.facing();
        for (Way way : Way.values()) {
            if (costBy(now.cell(), way) < costBy(now.cell(), best)) {
                best = way;
            }
        }
        return best;
    }

    int length() {
        return costs[now.cell().number()];
    }

    private int costBy(Cell from, Way way) {
        Cell to = from.next(way);
        boolean open = now.game().open(from, way);
        if (!to.inside() || !open && !digs) {
            return Integer.MAX_VALUE;
        }
        int whim = (now.taste() * (2 * to.number() + 1) * 0x9E3779B1) >>> 30;
        return costs[to.number()] + STEP + whim + (open ? 0 : WALL) + (isShunned(to) ? SHUNNED : 0);
    }

    private boolean isShunned(Cell cell) {
        Game game = now.game();
        boolean endsTheFloor = cell.equals(game.cell("door_cell")) && game.value("hero.has_key") != 0;
        return !cell.equals(goal) && (endsTheFloor || now.rules().shunned().test(game, cell));
    }
}
