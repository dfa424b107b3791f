package jobcon.assembler.expand;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.JobOrder;

/** Expands the directives that set the cartridge's metadata, and {@code .assert}, {@code .error}, {@code .warning} and {@code .print}. */
final class MetadataDirectives {
    private final ExpansionContext expansion;
    private final Map<String, SourceSite> given = new HashMap<>();

    MetadataDirectives(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    void title(DirectiveCall call) {
        expansion.unit.title = name(expansion, call, once(call, "\"My game\""));
    }

    void saveId(DirectiveCall call) {
        expansion.unit.saveId = name(expansion, call, once(call, "\"my-game\""));
    }

    /** A string argument that the cartridge keeps as a name. */
    static String name(ExpansionContext expansion, DirectiveCall call, Expr<SourceSite> argument) {
        Expr.Text<SourceSite> text = expansion.text(argument);
        String name = Normalizer.normalize(text.plain(), Normalizer.Form.NFC);
        if (name.codePointCount(0, name.length()) > Cartridge.MAX_NAME_LENGTH) {
            throw new Problem(
                    "limit", text.at(), call.name() + " takes at most " + Cartridge.MAX_NAME_LENGTH + " characters");
        }
        return name;
    }

    void order(DirectiveCall call) {
        expansion.unit.order = DirectiveCall.keyword(once(call, "kind"), "slot", "kind")
                        .equals("slot")
                ? JobOrder.SLOT
                : JobOrder.KIND;
    }

    void machine(DirectiveCall call) {
        Expr<SourceSite> revision = call.values(1, 1, "2").get(0);
        expansion.unit.requirements.add(new ProgramBuilder.Requirement(revision, expansion.output.openBlock()));
    }

    private Expr<SourceSite> once(DirectiveCall call, String usage) {
        SourceSite first = given.putIfAbsent(call.name(), call.site);
        if (first != null) {
            throw new Problem("duplicate", call.site, call.name() + " is already given")
                    .note(first, "it is given here");
        }
        return call.values(1, 1, usage).get(0);
    }

    void message(DirectiveCall call, int least, String usage) {
        List<Expr<SourceSite>> arguments = call.values(least, Integer.MAX_VALUE, usage);
        expansion.unit.messages.add(new ProgramBuilder.Message(call.site, call.name(), arguments));
    }
}
