package jobcon.ide.service.playtest;

import java.nio.IntBuffer;
import jobcon.ide.service.test.LineCoverage;

/**
 * A playtest's progress, ready to show. A part that has not changed is the same object as in the previous status.
 *
 * @param lines the lines that have run; none for a cartridge without its source
 * @param furthest the screen in the state that has come furthest
 */
public record PlaytestStatus(PlaytestProgress progress, LineCoverage lines, Picture furthest) {
    /**
     * @param frame the frames from power-on
     * @param pixels row by row, as {@code $FFRRGGBB}; read-only
     */
    public record Picture(int frame, IntBuffer pixels) {}
}
