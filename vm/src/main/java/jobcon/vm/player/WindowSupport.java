package jobcon.vm.player;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.Graphics;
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
        Graphics pen = icon.getGraphics();
        pen.setColor(new Color(DefaultPalettes.COLOURS.get(ICON_PAPER)));
        pen.fillRect(0, 0, side, side);
        pen.setColor(new Color(DefaultPalettes.COLOURS.get(ICON_INK)));
        for (int row = 0; row < VideoSpec.TILE_SIDE; row++) {
            for (int column = 0; column < VideoSpec.TILE_SIDE; column++) {
                if (DefaultFont.pixel('J', column, row) != 0) {
                    pen.fillRect(corner + column * dot, corner + row * dot, dot, dot);
                }
            }
        }
        pen.dispose();
        return icon;
    }
}
