package jobcon.vm.player;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import jobcon.spec.machine.DefaultFont;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.player.Player.NoDisplayException;

/** The display check and the window icons, shared by the player and the IDE. */
public final class WindowSupport {
    private static final int ICON_INK = 10;
    private static final int ICON_PAPER = 5;

    private WindowSupport() {}

    public static void requireDisplay() throws NoDisplayException {
        if (GraphicsEnvironment.isHeadless()) {
            throw new NoDisplayException("there is no display, or this Java has no windows");
        }
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError unreachable) {
            throw new NoDisplayException("the display cannot be reached");
        }
    }

    public static List<Image> icons() {
        return IntStream.of(16, 32, 48, 128, 256).mapToObj(WindowSupport::icon).toList();
    }

    /** The letter J of the console's font. */
    private static Image icon(int side) {
        BufferedImage icon = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        int dot = side / 10;
        int corner = (side - (VideoSpec.TILE_SIDE - 1) * dot) / 2;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int column = Math.floorDiv(x - corner, dot);
                int row = Math.floorDiv(y - corner, dot);
                boolean inside = Math.min(column, row) >= 0 && Math.max(column, row) < VideoSpec.TILE_SIDE;
                boolean ink = inside && DefaultFont.pixel('J', column, row) != 0;
                icon.setRGB(x, y, DefaultPalettes.COLOURS.get(ink ? ICON_INK : ICON_PAPER));
            }
        }
        return icon;
    }
}
