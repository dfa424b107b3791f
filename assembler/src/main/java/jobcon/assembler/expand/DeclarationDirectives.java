package jobcon.assembler.expand;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.StatementArgument;
import org.jspecify.annotations.Nullable;

/** Defines constants, variables and structs, and expands {@code .use}. */
final class DeclarationDirectives {
    private final ExpansionContext expansion;
    private Symbol.@Nullable Struct openStruct;

    DeclarationDirectives(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    void constant(Statement.Constant constant, ExpressionBinder binder) {
        Expr.Name<SourceSite> name = binder.name(constant.name());
        Expr<SourceSite> value;
        try {
            value = binder.expr(constant.value());
        } catch (Problem problem) {
            defineBroken(name, false, binder.frame());
            throw problem;
        }
        expansion.symbols.defineIn(binder.frame().scope().block(), declare(new Symbol.Constant(name, value)));
    }

    void variable(Statement.Var variable, ExpressionBinder binder) {
        Expr.Name<SourceSite> name = binder.name(variable.name());
        Expr<SourceSite> element = binder.expr(variable.type());
        if (variable.signed() && SymbolResolver.scalar(element) == null) {
            defineBroken(name, true, binder.frame());
            throw new Problem("argument", element.at(), "only a byte or a word can be signed")
                    .help("write signed byte or signed word; a struct declares it for each field");
        }
        List<Expr<SourceSite>> lengths = binder.exprs(variable.lengths());
        Set<String> options = new HashSet<>();
        for (StatementArgument<SourceSite> option : binder.arguments(variable.options())) {
            expansion.problems.attempt(() -> options.add(checked(option)));
        }
        boolean saved = options.contains("saved");
        boolean racy = options.contains("racy");
        Symbol.Struct holder = saved && openStruct == null ? null : holderOfFields(binder.frame());
        if (holder == null) {
            Symbol declared = declare(new Symbol.Var(name, element, variable.signed(), lengths, saved, racy));
            if (name.isLocal()) {
                expansion.symbols.define(declared, name.at().origin().scope());
            } else {
                expansion.symbols.defineIn(binder.frame().scope().block(), declared);
            }
        } else if (name.isLocal()) {
            throw new Problem("argument", name.at(), "a field's name cannot start with @");
        } else {
            Symbol.Field field = expansion.blocks.declare(
                    new Symbol.Field(name, element, variable.signed(), lengths, holder, racy), Symbol.Field.class);
            holder.parts.add(field);
            expansion.symbols.register(field);
        }
    }

    private Symbol declare(Symbol symbol) {
        return expansion.blocks.declare(symbol, Symbol.class);
    }

    /** Defines a name whose line has an error. */
    void defineBroken(Expr.Name<SourceSite> name, boolean variable, ExpansionFrame frame) {
        Symbol.Struct holder = variable ? holderOfFields(frame) : null;
        if (holder != null || !name.isLocal()) {
            expansion.blocks.beforeOutsideEffect("a declaration has an error");
        }
        if (holder != null) {
            holder.members().put(name.text(), new Symbol.Broken(name));
        } else if (!SymbolTable.isReserved(name.text())) {
            expansion.symbols.defineBroken(new Symbol.Broken(name));
        }
    }

    private String checked(StatementArgument<SourceSite> option) {
        Expr<SourceSite> word = option.key() != null ? option.key() : option.value();
        String chosen = DirectiveCall.keyword(word, "saved", "racy");
        if (option.key() != null) {
            throw new Problem("argument", word.at(), chosen + " takes no value");
        }
        if (openStruct != null && chosen.equals("saved")) {
            throw new Problem("argument", word.at(), "a field cannot be saved")
                    .help("save a variable of the whole struct");
        }
        return chosen;
    }

    private Symbol.@Nullable Struct holderOfFields(ExpansionFrame frame) {
        Symbol.BlockSymbol block = frame.scope().block();
        boolean inSpriteJob = block != null && block.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB;
        return openStruct == null && block != null && inSpriteJob ? block.workArea : openStruct;
    }

    void struct(DirectiveCall call) {
        Symbol.Struct struct = new Symbol.Struct(call.subject());
        call.check(() -> {
            ExpressionBinder.asName(call.onlyValue("name"));
            expansion.symbols.define(struct);
        });
        Symbol.Struct outer = openStruct;
        openStruct = struct;
        expansion.output.declaring(call.name(), call::expandBody);
        openStruct = outer;
        struct.complete = true;
    }

    void use(DirectiveCall call) {
        Symbol.BlockSymbol block = call.block();
        Symbol.Struct holder =
                openStruct == null && block != null && block.isProc() ? block.workArea : holderOfFields(call.frame);
        if (holder == null) {
            String message =
                    block != null && block.isJob() ? "a resident job has no work area" : "there is no work area here";
            throw new Problem("work-area", call.site, message)
                    .help(".use stands in a .struct, a sprite job or a .proc");
        }
        call.values(1, Integer.MAX_VALUE, "struct")
                .forEach(used -> holder.parts.add(
                        expansion.blocks.declare(new Symbol.Struct.Use(used), Symbol.Struct.Use.class)));
    }
}
