package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.machine.ConsoleButton;

/** Writes a cartridge's named controls as {@code .control} lines. */
final class ControlDirectiveWriter {
    private ControlDirectiveWriter() {}

    static void write(List<NamedControl> controls, AssemblyTextBuilder text) {
        List<NamedControl> named = controls.stream()
                .filter(control -> !control.label().isBlank())
                .distinct()
                .toList();
        if (named.isEmpty() && !controls.isEmpty()) {
            text.directive(".control", "none");
        }
        named.forEach(control -> text.directive(".control", operands(control)));
    }

    private static String operands(NamedControl control) {
        List<String> names = new ArrayList<>();
        for (ConsoleButton button : ConsoleButton.values()) {
            if ((control.controls() & button.bit()) != 0) {
                names.add("PAD_" + button.name());
            }
        }
        if ((control.controls() & NamedControl.COIN) != 0) {
            names.add("COIN");
        }
        String player = switch (control.player()) {
            case 1 -> "";
            case NamedControl.BOTH_PLAYERS -> ", player = both";
            default -> ", player = " + control.player();
        };
        return String.join(" | ", names) + ", " + AssemblyTextBuilder.quoted(control.label()) + player;
    }
}
