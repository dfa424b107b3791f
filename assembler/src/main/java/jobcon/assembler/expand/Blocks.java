package jobcon.assembler.expand;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operation;

/** Expands the directives that open a block in ROM: {@code .main}, {@code .interrupt}, {@code .proc}, {@code .job} and {@code .data}. */
final class Blocks {
    private final Expansion expansion;
    /** Where {@code main}, {@code vblank} and {@code timer} were opened. */
    private final Map<String, Site> entries = new HashMap<>();

    Blocks(Expansion expansion) {
        this.expansion = expansion;
    }

    void requireMain(Site file) {
        if (!entries.containsKey("main") && !expansion.problems.isSourceMissing()) {
            expansion.problems.error(new Problem("block", file, "the program has no .main")
                    .help("add a block from .main to .end: the machine starts there"));
        }
    }

    void main(Call call) {
        call.check(() -> enter("main", call));
        call.check(() -> call.values(0, 0, ""));
        open(call, new Symbol.BlockName(new Expr.Name<>(call.site, "main"), Symbol.BlockName.Kind.MAIN));
    }

    void interrupt(Call call) {
        call.check(() -> enter(Call.word(call.values(1, 1, "vblank").get(0), "vblank", "timer"), call));
        Expr.Name<Site> name = new Expr.Name<>(call.site, call.subject().text().toLowerCase(Locale.ROOT));
        open(call, new Symbol.BlockName(name, Symbol.BlockName.Kind.INTERRUPT));
    }

    private void enter(String entry, Call call) {
        Site first = entries.putIfAbsent(entry, call.site);
        if (first != null) {
            String what = entry.equals("main") ? "a .main" : "a " + entry + " handler";
            throw new Problem("duplicate", call.site, "the program already has " + what).note(first, "it is here");
        }
    }

    void proc(Call call) {
        boolean system = secondWordIs(call, "system");
        Symbol.BlockName proc = named(call, system ? Symbol.BlockName.Kind.SYSTEM_PROC : Symbol.BlockName.Kind.PROC);
        call.check(() -> call.values(1, 2, "name").stream().skip(1).forEach(word -> Call.word(word, "system")));
        if (system) {
            proc.section.items.add(new Item.Code(call.site, List.of(Operation.ENTER), null, List.of()));
        }
        open(call, proc);
    }

    void job(Call call) {
        boolean resident = secondWordIs(call, "resident");
        Symbol.BlockName job =
                named(call, resident ? Symbol.BlockName.Kind.RESIDENT_JOB : Symbol.BlockName.Kind.SPRITE_JOB);
        call.check(() -> {
            List<Expr<Site>> words = call.positional(1, 2, "name, sprite");
            if (words.size() < 2) {
                throw new Problem("argument", job.site(), "is " + job.name() + " a sprite job or a resident one?")
                        .help("write .job " + job.name() + ", sprite or .job " + job.name() + ", resident");
            }
            Call.word(words.get(1), "sprite", "resident");
            job.options.putAll(call.allOptions());
            Expr<Site> sprites = job.options.get("sprites");
            if (resident && sprites != null) {
                throw new Problem("argument", sprites.at(), "a resident job has no sprites");
            }
        });
        open(call, job);
    }

    void data(Call call) {
        call.check(() -> call.values(1, 1, "name"));
        open(call, named(call, Symbol.BlockName.Kind.DATA));
    }

    private static boolean secondWordIs(Call call, String word) {
        List<Argument<Site>> arguments = call.arguments();
        return arguments.size() > 1
                && arguments.get(1).value() instanceof Expr.Name<Site> name
                && name.text().equalsIgnoreCase(word);
    }

    private Symbol.BlockName named(Call call, Symbol.BlockName.Kind kind) {
        Symbol.BlockName block = new Symbol.BlockName(call.subject(), kind);
        if (!call.arguments().isEmpty()) {
            call.check(() -> {
                Binder.asName(call.arguments().get(0).value());
                expansion.names.define(block);
            });
        }
        return block;
    }

    private void open(Call call, Symbol.BlockName block) {
        call.check(() -> {
            expansion.output.refuseIfDeclaring(call.site);
            Symbol.BlockName outer = call.block();
            if (outer != null) {
                throw new Problem("block", call.site, call.name() + " cannot stand inside another block")
                        .note(outer.site(), outer.name() + " is still open");
            }
        });
        expansion.output.inBlock(block, () -> call.expandBody(call.node.body(), call.frame.inside(block)));
        block.workArea.complete = true;
    }
}
