package jobcon.vm.player.pads;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.Stick;
import jobcon.vm.player.keys.SettingsLine;

/** The file that keeps {@link PadSettings}: a version, then a player's stick, or a control and its buttons, on each line. */
public record PadSettingsFile(Path path) {
    private static final int VERSION = 1;
    private static final String STICK = "stick";

    public static PadSettingsFile of(UserFolders folders) {
        return new PadSettingsFile(folders.settings().resolve("gamepads.txt"));
    }

    /** What the file leaves out, or everything if there is no file, is as by default. */
    public PadSettings read() throws FileException {
        PadSettings settings = PadSettings.DEFAULT;
        for (SettingsLine line : SettingsLine.readAll(path, VERSION)) {
            settings = apply(line, settings);
        }
        return settings;
    }

    void write(PadSettings settings) throws FileException {
        StringBuilder text = new StringBuilder("version " + VERSION + "\n");
        for (int player : PadSettings.PLAYERS) {
            PadMap map = settings.of(player);
            text.append(id(player, STICK))
                    .append(' ')
                    .append(map.stick().ways())
                    .append('\n');
            for (PadControl control : PadControl.ALL) {
                text.append(id(player, control.name()));
                map.buttonsOf(control).forEach(button -> text.append(' ').append(button.name()));
                text.append('\n');
            }
        }
        UserFile.writeWithFolders(path, text.toString().getBytes(UTF_8));
    }

    private static String id(int player, String name) {
        return "p" + player + "." + name;
    }

    private static PadSettings apply(SettingsLine line, PadSettings settings) throws FileException {
        for (int player : PadSettings.PLAYERS) {
            PadMap map = settings.of(player);
            if (id(player, STICK).equalsIgnoreCase(line.name())) {
                return settings.with(player, map.with(stick(line)));
            }
            for (PadControl control : PadControl.ALL) {
                if (id(player, control.name()).equalsIgnoreCase(line.name())) {
                    return settings.with(player, map.with(control, buttons(line)));
                }
            }
        }
        throw line.error(line.name(), "is not a setting such as p1.stick, p1.coin or p2.a");
    }

    private static Stick stick(SettingsLine line) throws FileException {
        String ways = String.join(" ", line.values());
        return Stream.of(Stick.values())
                .filter(stick -> Integer.toString(stick.ways()).equals(ways))
                .findFirst()
                .orElseThrow(() -> line.error(ways, "is not a stick's number of ways, 4 or 8"));
    }

    private static List<PadButton> buttons(SettingsLine line) throws FileException {
        List<PadButton> buttons = new ArrayList<>();
        for (String name : line.values()) {
            buttons.add(Stream.of(PadButton.values())
                    .filter(button -> button.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> line.error(name, "is not a button such as SOUTH, LEFT_TRIGGER or DPAD_UP")));
        }
        return buttons;
    }
}
