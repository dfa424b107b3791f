package jobcon.vm.player.pads;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.pad.JoystickInput;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.PadInput;
import jobcon.vm.pad.Stick;
import jobcon.vm.player.keys.SettingsFile;
import jobcon.vm.player.keys.SettingsLine;

/** The file that keeps {@link PadSettings}: a version, then a player's stick, or a control and its buttons, on each line. */
public record PadSettingsFile(Path path) implements SettingsFile<PadSettings> {
    /** Version 2 adds the lines for joysticks. */
    private static final int VERSION = 2;

    private static final String STICK = "stick";
    private static final String JOYSTICK = "joystick.";

    /** {@code OTHER} represents every gamepad whose buttons are named by position. */
    private static final List<PadKind> KINDS = List.of(PadKind.OTHER, PadKind.JOYSTICK);

    public static PadSettingsFile of(UserFolders folders) {
        return new PadSettingsFile(folders.settings().resolve("gamepads.txt"));
    }

    /** Settings that the file omits, or all settings if there is no file, get their defaults. */
    public PadSettings read() throws FileException {
        return read(PadSettings.DEFAULT);
    }

    @Override
    public PadSettings read(PadSettings base) throws FileException {
        PadSettings settings = base;
        for (SettingsLine line : SettingsLine.readAll(path, VERSION)) {
            settings = apply(line, settings);
        }
        return settings;
    }

    /** Omits the joystick lines that equal the built-in settings. */
    @Override
    public void write(PadSettings settings) throws FileException {
        List<String> builtIn = lines(PadSettings.DEFAULT);
        writeLines(lines(settings).stream()
                .filter(line -> !line.contains(JOYSTICK) || !builtIn.contains(line))
                .toList());
    }

    @Override
    public List<String> lines(PadSettings settings) {
        List<String> lines = new ArrayList<>();
        for (int player : PadSettings.PLAYERS) {
            PadMap map = settings.of(player);
            lines.add(id(player, STICK) + " " + map.stick().ways());
            for (PadKind kind : KINDS) {
                for (PadControl control : PadControl.ALL) {
                    StringBuilder line = new StringBuilder(id(player, kind, control));
                    map.inputsOf(control, kind)
                            .forEach(input -> line.append(' ').append(input.name()));
                    lines.add(line.toString());
                }
            }
        }
        return lines;
    }

    @Override
    public int versionFor(List<String> lines) {
        return lines.stream().anyMatch(line -> line.contains(JOYSTICK)) ? VERSION : 1;
    }

    private static String id(int player, PadKind kind, PadControl control) {
        return id(player, (kind == PadKind.JOYSTICK ? JOYSTICK : "") + control.name());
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
            for (PadKind kind : KINDS) {
                for (PadControl control : PadControl.ALL) {
                    if (id(player, kind, control).equalsIgnoreCase(line.name())) {
                        return settings.with(player, map.with(control, kind, inputs(line, kind)));
                    }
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

    private static List<PadInput> inputs(SettingsLine line, PadKind kind) throws FileException {
        List<PadInput> inputs = new ArrayList<>();
        for (String name : line.values()) {
            inputs.add(kind == PadKind.JOYSTICK ? joystickInput(line, name) : button(line, name));
        }
        return inputs;
    }

    private static PadInput joystickInput(SettingsLine line, String name) throws FileException {
        return JoystickInput.named(name)
                .orElseThrow(() -> line.error(name, "is not an input such as BUTTON1, HAT1_UP or AXIS3_PLUS"));
    }

    private static PadInput button(SettingsLine line, String name) throws FileException {
        return Stream.of(PadButton.values())
                .filter(button -> button.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> line.error(name, "is not a button such as SOUTH, LEFT_TRIGGER or DPAD_UP"));
    }
}
