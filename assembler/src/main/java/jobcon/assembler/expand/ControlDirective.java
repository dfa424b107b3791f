package jobcon.assembler.expand;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.machine.IoRegister;
import org.jspecify.annotations.Nullable;

/** Expands {@code .control}, which names a game's buttons for the player. */
final class ControlDirective {
    private static final String USAGE = "PAD_A, \"jump\"";
    private static final int PAD_BITS = NamedControl.ALL_CONTROLS & ~NamedControl.COIN;

    private final ExpansionContext expansion;
    private final Map<NamedControl, SourceSite> given = new LinkedHashMap<>();

    ControlDirective(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    /** Deferred to the end of expansion, so that the arguments may be forward references. */
    void declare(DirectiveCall call) {
        expansion.atEnd.add(() -> add(read(call), call.site));
    }

    private NamedControl read(DirectiveCall call) {
        Expr<SourceSite> first = call.positional(1, 2, USAGE).get(0);
        if (first instanceof Expr.Name<SourceSite> name && name.text().equalsIgnoreCase("none")) {
            call.values(1, 1, "none");
            return NamedControl.NONE;
        }
        Expr<SourceSite> player = call.allOptions().get("player");
        List<Expr<SourceSite>> values = call.positional(2, 2, USAGE);
        int controls = controls(first);
        String label = MetadataDirectives.name(expansion, call, values.get(1));
        if (label.isBlank()) {
            throw new Problem("argument", values.get(1).at(), "a control's name cannot be blank")
                    .help("write .control " + USAGE);
        }
        return new NamedControl(controls, player(player), label);
    }

    /** {@code COIN} is an address and not a bit, so each side of a {@code |} is read by itself. */
    private int controls(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Binary<SourceSite> both && both.operator().equals("|")) {
            return controls(both.left()) | controls(both.right());
        }
        if (expr instanceof Expr.Text) {
            throw new Problem("argument", expr.at(), "the buttons come before the name")
                    .help("write .control " + USAGE);
        }
        long value = expansion.values.of(expr);
        if (value == IoRegister.COIN.address()) {
            return NamedControl.COIN;
        }
        if (value == 0 || (value & ~PAD_BITS) != 0) {
            boolean pad = value == IoRegister.PAD1.address() || value == IoRegister.PAD2.address();
            throw new Problem(
                            "value",
                            expr.at(),
                            "expected a button such as PAD_A, or COIN, but found "
                                    + expr.at().text())
                    .help(
                            pad
                                    ? "choose the pad with an option: .control " + USAGE + ", player = 2"
                                    : "join several with |, as in PAD_LEFT | PAD_RIGHT");
        }
        return (int) value;
    }

    private int player(@Nullable Expr<SourceSite> expr) {
        if (expr == null) {
            return 1;
        }
        if (expr instanceof Expr.Name<SourceSite> name && name.text().equalsIgnoreCase("both")) {
            return NamedControl.BOTH_PLAYERS;
        }
        long player = expansion.values.of(expr);
        if (player != 1 && player != 2) {
            throw new Problem("range", expr.at(), "expected player 1, 2 or both, but found " + player);
        }
        return (int) player;
    }

    private void add(NamedControl control, SourceSite site) {
        given.forEach((earlier, place) -> {
            if (earlier.equals(NamedControl.NONE) != control.equals(NamedControl.NONE)) {
                throw new Problem("duplicate", site, ".control none cannot stand with a named control")
                        .note(place, "the other .control is here");
            }
            if (earlier.equals(control)) {
                throw new Problem("duplicate", site, "this control is already given").note(place, "it is given here");
            }
        });
        if (given.size() == NamedControl.MAX_COUNT) {
            throw new Problem("limit", site, "a game can name at most " + NamedControl.MAX_COUNT + " controls");
        }
        given.put(control, site);
        expansion.unit.controls.add(control);
    }
}
