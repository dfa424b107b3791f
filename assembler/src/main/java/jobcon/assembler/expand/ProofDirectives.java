package jobcon.assembler.expand;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;

/** Expands {@code .allow} and {@code .targets}, which annotate code for the prover. */
final class ProofDirectives {
    private static final Set<String> GO_ELSEWHERE = Set.of("jmp", "call", "become");

    private ProofDirectives() {}

    static void allow(Call call) {
        Symbol.BlockName block = call.block();
        if (block == null || block.section.inDataRom()) {
            throw new Problem("block", call.site, ".allow must stand inside the block of code that it is for")
                    .help("for a whole build, use --allow on the command line");
        }
        for (Expr<Site> code : call.values(1, Integer.MAX_VALUE, "stack")) {
            block.allowed.add(Proof.withCode(spelling(code).toLowerCase(Locale.ROOT))
                    .orElseThrow(() -> new Problem("argument", code.at(), "there is no proof called " + spelling(code))
                            .help("the proofs are " + String.join(", ", Proof.codes()))));
        }
    }

    /** A code with a hyphen is parsed as a subtraction. */
    private static String spelling(Expr<Site> code) {
        if (code instanceof Expr.Binary<Site> halves) {
            return spelling(halves.left()) + halves.operator() + spelling(halves.right());
        }
        return code instanceof Expr.Name<Site> name ? name.text() : code.at().text();
    }

    static void targets(Call call) {
        Symbol.BlockName block = call.block();
        List<Item> items = block == null ? List.of() : block.section.items;
        Item last = items.isEmpty() ? null : items.get(items.size() - 1);
        boolean inPlace = last instanceof Item.Targets
                || (last instanceof Item.Code code
                        && GO_ELSEWHERE.contains(code.forms().get(0).mnemonic())
                        && code.expressions().size() == 1
                        && (code.expressions().get(0) instanceof Expr.Reg
                                || code.expressions().get(0) instanceof Expr.Memory));
        if (!inPlace) {
            throw new Problem("block", call.site, ".targets has no indirect jmp, call or become before it")
                    .help("put it on the line after one such as jmp x or call [me.action]");
        }
        items.add(new Item.Targets(call.site, call.values(1, Integer.MAX_VALUE, "first, second")));
    }
}
