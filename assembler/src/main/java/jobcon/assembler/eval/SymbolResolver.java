package jobcon.assembler.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import org.jspecify.annotations.Nullable;

/**
 * Binds each use of a name or dotted path to its symbol. A use is bound once; later calls look the binding up.
 */
public final class SymbolResolver {
    private static final int STEPS_FOR_MEMBER = 20;

    private final SymbolTable names;
    private final IdentityHashMap<Expr<SourceSite>, Symbol> resolved;
    private final List<ProgramBuilder.Mention> mentions = new ArrayList<>();
    private final Set<Expr<SourceSite>> resolving = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Symbol.Struct, Map<String, Symbol>> fieldsByStruct;
    private final boolean notesMentions;
    private final UnknownNameErrors errors;

    /** Whether the caller discards any error, so that it needs no advice. */
    private boolean quiet;

    SymbolResolver(SymbolTable names, StableResults stable, boolean notesMentions) {
        resolved = stable.bindings;
        fieldsByStruct = stable.fields;
        this.notesMentions = notesMentions;
        this.names = names;
        errors = new UnknownNameErrors(names, path -> find(path) != null);
    }

    public static boolean isPath(Expr<SourceSite> expr) {
        return expr instanceof Expr.Name || expr instanceof Expr.Member;
    }

    /** The first name of a dotted path; empty for anything else. */
    public static String rootOf(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Member<SourceSite> member) {
            return rootOf(member.owner());
        }
        return expr instanceof Expr.Name<SourceSite> name ? name.text() : "";
    }

    /** Whether an expression is {@code spr}, {@code spr1} and so on, or a field of one. */
    public static boolean isSpritePath(Expr<SourceSite> expr) {
        String root = rootOf(expr);
        return root.startsWith("spr") && SymbolTable.isReserved(root);
    }

    /** What {@code me.slot} or {@code me.kind} stands for, unless the job has such a field; otherwise null. */
    public Operand.@Nullable JobInfo jobInfo(Expr<SourceSite> address) {
        if (!(address instanceof Expr.Member<SourceSite> member
                && member.owner() instanceof Expr.Name<SourceSite> owner
                && owner.text().equals("me")
                && find(member) == null)) {
            return null;
        }
        return switch (member.name().text()) {
            case "slot" -> Operand.JobInfo.SLOT;
            case "kind" -> Operand.JobInfo.KIND;
            default -> null;
        };
    }

    /** The uses that were bound during expansion. Layout collects its own, section by section. */
    public List<ProgramBuilder.Mention> mentions() {
        return mentions;
    }

    /** The symbol, or null if the expression is not a path to one. */
    public @Nullable Symbol find(Expr<SourceSite> expr) {
        if (!isPath(expr)) {
            return null;
        }
        Symbol known = resolved.get(expr);
        if (known != null) {
            names.workBudget().spend(expr.at(), 1);
            return known;
        }
        boolean wasQuiet = quiet;
        quiet = true;
        try {
            return resolve(expr);
        } catch (Problem none) {
            return null;
        } finally {
            quiet = wasQuiet;
        }
    }

    public Symbol resolve(Expr<SourceSite> expr) {
        names.workBudget().spend(expr.at(), 1);
        Symbol symbol = resolved.get(expr);
        if (symbol != null) {
            return symbol;
        }
        Expr.Name<SourceSite> name;
        if (expr instanceof Expr.Name<SourceSite> plain) {
            name = plain;
            symbol = plain.text().equals("me") ? workArea(plain.at()) : names.find(plain);
        } else if (expr instanceof Expr.Member<SourceSite> member) {
            name = member.name();
            symbol = member(member);
        } else {
            throw Problem.expected("a name", expr.at());
        }
        if (symbol == null) {
            throw quiet ? UnknownNameErrors.withoutAdvice(name) : errors.unknownName(name);
        }
        if (symbol instanceof Symbol.Broken) {
            throw Problem.alreadyReported(expr.at());
        }
        resolved.put(expr, symbol);
        if (notesMentions) {
            mentions.add(new ProgramBuilder.Mention(symbol, name.at()));
        }
        return symbol;
    }

    /** The symbol that a path refers to, following constants that are only aliases. */
    public Symbol target(Expr<SourceSite> expr) {
        Symbol symbol = resolve(expr);
        for (int i = 0; i < BuildLimits.EXPRESSION_DEPTH; i++) {
            if (!(symbol instanceof Symbol.Constant alias && isPath(alias.value))) {
                break;
            }
            symbol = resolve(alias.value);
        }
        return symbol;
    }

    /** Like {@link #target}, but null if the expression is not a path to a symbol. */
    public @Nullable Symbol findTarget(Expr<SourceSite> expr) {
        try {
            return find(expr) == null ? null : target(expr);
        } catch (Problem none) {
            return null;
        }
    }

    /** The string that an expression is or names; otherwise null. */
    public Expr.@Nullable Text<SourceSite> text(Expr<SourceSite> expr) {
        Expr<SourceSite> value = findTarget(expr) instanceof Symbol.Constant constant ? constant.value : expr;
        return value instanceof Expr.Text<SourceSite> text && !text.character() ? text : null;
    }

    /** {@code byte} or {@code word}, if a type's name is one of them. */
    public static @Nullable OperandSize scalar(Expr<SourceSite> type) {
        if (!(type instanceof Expr.Name<SourceSite> name)) {
            return null;
        }
        return name.text().equalsIgnoreCase("byte")
                ? OperandSize.BYTE
                : name.text().equalsIgnoreCase("word") ? OperandSize.WORD : null;
    }

    /** The struct that a type or a {@code .use} names. */
    Symbol.Struct struct(Expr<SourceSite> type) {
        if (type instanceof Expr.Name<SourceSite> name && !name.text().equals("me") && names.find(name) == null) {
            throw errors.unknownType(name);
        }
        Symbol symbol = target(type);
        if (symbol instanceof Symbol.BlockSymbol block && block.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB) {
            return block.workArea;
        }
        if (symbol instanceof Symbol.Struct struct) {
            return struct;
        }
        throw new Problem("argument", type.at(), symbol.name() + " is not a struct or a sprite job");
    }

    /** The struct whose fields may follow a symbol and a dot. */
    Symbol.@Nullable Struct container(Symbol symbol) {
        if (symbol instanceof Symbol.Typed typed) {
            return scalar(typed.element) == null ? struct(typed.element) : null;
        }
        if (symbol instanceof Symbol.BlockSymbol block) {
            return block.workArea;
        }
        return symbol instanceof Symbol.Struct struct ? struct : null;
    }

    private Symbol member(Expr.Member<SourceSite> member) {
        names.workBudget().spend(member.at(), STEPS_FOR_MEMBER);
        if (!resolving.add(member)) {
            throw new Problem("value", member.at(), member.at().text() + " is defined in terms of itself");
        }
        try {
            Symbol owner = target(member.owner());
            String name = member.name().text();
            Symbol found = owner.members().get(name);
            if (found != null) {
                return found;
            }
            Symbol.Struct struct = container(owner);
            Map<String, Symbol> fields = struct == null ? Map.of() : fieldsOf(struct);
            found = fields.get(name);
            if (found != null) {
                return found;
            }
            if (name.equals("count") && isCountable(owner)) {
                return new Symbol.Count(member.name(), owner);
            }
            throw quiet
                    ? UnknownNameErrors.withoutAdvice(member.name())
                    : errors.unknownMember(member, owner, fields.keySet());
        } finally {
            resolving.remove(member);
        }
    }

    /** The members of a symbol, starting with its fields in order. Throws if a type cannot be found. */
    public List<Symbol> membersOf(Symbol symbol) {
        Symbol owner = symbol instanceof Symbol.Constant alias && isPath(alias.value) ? target(alias.value) : symbol;
        Symbol.Struct struct = container(owner);
        Map<String, Symbol> members = new LinkedHashMap<>(struct == null ? Map.of() : fieldsOf(struct));
        members.putAll(owner.members());
        names.workBudget().spend(symbol.site(), (long) STEPS_FOR_MEMBER * members.size());
        if (isCountable(owner)) {
            members.putIfAbsent("count", new Symbol.Count(new Expr.Name<>(owner.site(), "count"), owner));
        }
        return List.copyOf(members.values());
    }

    /** If this is false, {@link #membersOf} finds nothing. */
    public static boolean mayHaveMembers(Symbol symbol) {
        return !symbol.members().isEmpty()
                || isCountable(symbol)
                || symbol instanceof Symbol.Struct
                || (symbol instanceof Symbol.BlockSymbol block
                        && !(block.workArea.parts.isEmpty()
                                && block.workArea.members().isEmpty()))
                || (symbol instanceof Symbol.Typed typed && scalar(typed.element) == null)
                || (symbol instanceof Symbol.Constant alias && isPath(alias.value));
    }

    private static boolean isCountable(Symbol symbol) {
        return symbol instanceof Symbol.Enumeration
                || (symbol instanceof Symbol.Typed typed && !typed.lengths.isEmpty())
                || (symbol instanceof Symbol.Label label && !label.data.isEmpty());
    }

    private Map<String, Symbol> fieldsOf(Symbol.Struct struct) {
        Map<String, Symbol> fields = fieldsByStruct.get(struct);
        if (fields == null) {
            fields = new LinkedHashMap<>();
            Set<Symbol.Struct> visited = new HashSet<>();
            collectFields(struct, fields, visited);
            if (visited.stream().allMatch(part -> part.complete)) {
                fieldsByStruct.put(struct, fields);
            }
        }
        return fields;
    }

    private void collectFields(Symbol.Struct struct, Map<String, Symbol> fields, Set<Symbol.Struct> visited) {
        if (!visited.add(struct)) {
            return;
        }
        names.workBudget().spend(struct.site(), (long) WorkBudget.STEPS_PER_STORED_ITEM * struct.parts.size());
        // A field whose declaration had a syntax error is stored among the members.
        fields.putAll(struct.members());
        for (Symbol.Struct.Part part : struct.parts) {
            if (part instanceof Symbol.Field field) {
                fields.putIfAbsent(field.name(), field);
            } else if (part instanceof Symbol.Struct.Use use) {
                collectFields(struct(use.struct()), fields, visited);
            }
        }
    }

    private static Symbol workArea(SourceSite site) {
        Symbol.BlockSymbol block = site.origin().scope().block();
        if (block != null && (block.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB || block.isProc())) {
            return block.workArea;
        }
        if (block != null && block.isJob()) {
            throw new Problem("work-area", site, block.name() + " is a resident job, so it has no work area")
                    .help("its variables are in RAM: write [name], without me.")
                    .fixes(withoutMe(site.location()));
        }
        throw new Problem("work-area", site, "there is no work area here: me is for sprite jobs and their procs")
                .help("reach a job's field through a register, as in [x+job.field]");
    }

    public static List<Fix> withoutMe(Location me) {
        Location prefix = me.through(me.column() + me.length());
        return prefix.text().equals("me.") ? List.of(Fix.replace(prefix, "")) : List.of();
    }
}
