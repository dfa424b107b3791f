package jobcon.assembler.expand;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.StatementArgument;
import jobcon.spec.isa.Operation;

/** Expands the directives that open a block in ROM: {@code .main}, {@code .interrupt}, {@code .proc}, {@code .job} and {@code .data}. */
final class BlockDirectives {
    private final ExpansionContext expansion;
    /** Where {@code main}, {@code vblank} and {@code timer} were opened. */
    private final Map<String, SourceSite> entries = new HashMap<>();

    BlockDirectives(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    boolean hasMain() {
        return entries.containsKey("main");
    }

    void requireMain(SourceSite file) {
        if (!hasMain() && !expansion.problems.isSourceMissing()) {
            expansion.problems.error(new Problem("block", file, "the program has no .main")
                    .help("add a block from .main to .end: the machine starts there")
                    .fix(Fix.insertAfter(
                                    new Location(
                                            file.origin().file(),
                                            Math.max(
                                                    file.origin().file().lines().size(), 1),
                                            1,
                                            0),
                                    ".main",
                                    "loop",
                                    "wait",
                                    "dispatch",
                                    "end",
                                    ".end")
                            .titled("Add a .main")));
        }
    }

    void main(DirectiveCall call) {
        if (expansion.inTests) {
            throw new Problem("block", call.site, "a file of tests cannot have a .main")
                    .help("write .test \"name\": a test runs in place of .main");
        }
        call.check(() -> enter("main", call));
        call.check(() -> call.values(0, 0, ""));
        open(call, new Symbol.BlockSymbol(new Expr.Name<>(call.site, "main"), Symbol.BlockSymbol.Kind.MAIN));
    }

    void interrupt(DirectiveCall call) {
        call.check(() -> enter(DirectiveCall.keyword(call.onlyValue("vblank"), "vblank", "timer"), call));
        Expr.Name<SourceSite> name =
                new Expr.Name<>(call.site, call.subject().text().toLowerCase(Locale.ROOT));
        open(call, new Symbol.BlockSymbol(name, Symbol.BlockSymbol.Kind.INTERRUPT));
    }

    private void enter(String entry, DirectiveCall call) {
        SourceSite first = entries.putIfAbsent(entry, call.site);
        if (first != null) {
            String what = entry.equals("main") ? "a .main" : "a " + entry + " handler";
            throw new Problem("duplicate", call.site, "the program already has " + what).note(first, "it is here");
        }
    }

    void proc(DirectiveCall call) {
        boolean system = secondWordIs(call, "system");
        Symbol.BlockSymbol proc =
                named(call, system ? Symbol.BlockSymbol.Kind.SYSTEM_PROC : Symbol.BlockSymbol.Kind.PROC);
        call.check(() ->
                call.values(1, 2, "name").stream().skip(1).forEach(word -> DirectiveCall.keyword(word, "system")));
        if (system) {
            SectionItem enter = new SectionItem.Code(call.site, List.of(Operation.ENTER), null, List.of());
            expansion.program.itemsOf(proc.section).add(enter);
        }
        open(call, proc);
    }

    void job(DirectiveCall call) {
        boolean resident = secondWordIs(call, "resident");
        Symbol.BlockSymbol job =
                named(call, resident ? Symbol.BlockSymbol.Kind.RESIDENT_JOB : Symbol.BlockSymbol.Kind.SPRITE_JOB);
        call.check(() -> {
            List<Expr<SourceSite>> words = call.positional(1, 2, "name, sprite");
            if (words.size() < 2) {
                throw new Problem("argument", job.site(), "is " + job.name() + " a sprite job or a resident one?")
                        .help("write .job " + job.name() + ", sprite or .job " + job.name() + ", resident")
                        .fix(Fix.addArgument(job.site().location(), "sprite"))
                        .fix(Fix.addArgument(job.site().location(), "resident"));
            }
            DirectiveCall.keyword(words.get(1), "sprite", "resident");
            job.options.putAll(call.allOptions());
            Expr<SourceSite> sprites = job.options.get("sprites");
            if (resident && sprites != null) {
                throw new Problem("argument", sprites.at(), "a resident job has no sprites");
            }
        });
        open(call, job);
    }

    void data(DirectiveCall call) {
        call.check(() -> call.values(1, 1, "name"));
        open(call, named(call, Symbol.BlockSymbol.Kind.DATA));
    }

    private static boolean secondWordIs(DirectiveCall call, String word) {
        List<StatementArgument<SourceSite>> arguments = call.arguments();
        return arguments.size() > 1
                && arguments.get(1).value() instanceof Expr.Name<SourceSite> name
                && name.text().equalsIgnoreCase(word);
    }

    private Symbol.BlockSymbol named(DirectiveCall call, Symbol.BlockSymbol.Kind kind) {
        Symbol.BlockSymbol block = new Symbol.BlockSymbol(call.subject(), kind);
        if (!call.arguments().isEmpty()) {
            call.check(() -> {
                ExpressionBinder.asName(call.arguments().get(0).value());
                expansion.symbols.define(block);
            });
        }
        return block;
    }

    void refuseNesting(DirectiveCall call) {
        expansion.output.refuseIfDeclaring(call.site);
        Symbol.BlockSymbol outer = call.block();
        if (outer != null) {
            throw new Problem("block", call.site, call.name() + " cannot stand inside another block")
                    .note(outer.site(), outer.name() + " is still open");
        }
    }

    private void open(DirectiveCall call, Symbol.BlockSymbol block) {
        call.check(() -> refuseNesting(call));
        expansion.blocks.expand(call, block, (node, frame) -> call.expandBody(node.body(), frame.inside(block)));
        block.workArea.complete = true;
    }
}
