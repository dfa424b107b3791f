package jobcon.samples;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;
import org.junit.jupiter.params.provider.Arguments;

/** Random scroll registers for a {@link Probe}, and sprites placed by where on the screen they are to be drawn. */
final class ScrolledScene {
    /** Top-level text for the probe. */
    static final String DECLARATIONS = """
            .var scroll_registers: word[4]
            .interrupt vblank
            copy LAYER0_X, scroll_registers, 4
            copy LAYER1_X, scroll_registers + 4, 4
            reti
            .end
            """;

    /** The last value is one more that fixes a sprite to the screen. */
    private static final int[] SCROLLS = {0, VideoSpec.WITH_LAYER0, VideoSpec.WITH_LAYER1, 0x81};

    private final Probe probe;
    private final int[] registers;

    ScrolledScene(Probe probe, Random random) {
        this.probe = probe;
        registers = random.ints(4, Short.MIN_VALUE, Short.MAX_VALUE + 1).toArray();
        for (int i = 0; i < registers.length; i++) {
            probe.play().set("scroll_registers[" + i + "]", registers[i]);
        }
    }

    /** Every pair of values of {@code spr.scroll}. */
    static List<Arguments> scrollPairs() {
        List<Arguments> pairs = new ArrayList<>();
        for (int own : SCROLLS) {
            for (int other : SCROLLS) {
                pairs.add(Arguments.of(own, other));
            }
        }
        return pairs;
    }

    /** The position of a sprite that scrolls so, and is drawn at a place on the screen. */
    Point position(int scroll, Point drawn) {
        return switch (scroll) {
            case VideoSpec.WITH_LAYER0 -> new Point((short) (drawn.x + registers[0]), (short) (drawn.y + registers[1]));
            case VideoSpec.WITH_LAYER1 -> new Point((short) (drawn.x + registers[2]), (short) (drawn.y + registers[3]));
            default -> new Point((short) drawn.x, (short) drawn.y);
        };
    }

    /** Has a slot's sprite drawn at a place on the screen. */
    void draw(int slot, int scroll, Point drawn) {
        Point position = position(scroll, drawn);
        probe.poke(JobSlots.sprite(slot) + SpriteField.X.offset(), position.x)
                .poke(JobSlots.sprite(slot) + SpriteField.Y.offset(), position.y)
                .poke(JobSlots.sprite(slot) + SpriteField.SCROLL.offset(), scroll);
    }
}
