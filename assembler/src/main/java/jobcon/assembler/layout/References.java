package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.MachineRevision;
import org.jspecify.annotations.Nullable;

/** The names that one section or definition uses, with their symbols. */
final class References {
    final List<ProgramBuilder.Mention> mentions = new ArrayList<>();

    /** The distinct symbols that may keep something else in the program, or may be reported as unused. */
    final List<Symbol> symbols = new ArrayList<>();

    /** The latest revision of the machine among the built-in names that are used outside the library. */
    MachineRevision revision = MachineRevision.ONE;

    private @Nullable List<NameUse> uses;
    private List<SourceFile> filesOfUses = List.of();

    static References of(Section section, SymbolResolver resolver) {
        References references = new References();
        for (int i = 0; i < section.items.size(); i++) {
            references.bind(section.items.get(i).allExpressions(), resolver);
        }
        if (section.block != null && !section.block.options.isEmpty()) {
            references.bind(List.copyOf(section.block.options.values()), resolver);
        }
        return references.summarised(section);
    }

    /** The names in a constant's value, a variable's type or the types of a struct's parts. */
    static References of(Symbol symbol, SymbolResolver resolver) {
        References references = new References();
        if (symbol instanceof Symbol.Constant constant) {
            references.bind(constant.value, resolver);
        } else if (symbol instanceof Symbol.Var variable) {
            references.bindType(variable, resolver);
        } else if (symbol instanceof Symbol.Struct struct) {
            for (Symbol.Struct.Part part : struct.parts) {
                if (part instanceof Symbol.Field field) {
                    references.bindType(field, resolver);
                } else if (part instanceof Symbol.Struct.Use use) {
                    references.bind(use.struct(), resolver);
                }
            }
        }
        return references.summarised(null);
    }

    static References of(List<Expr<SourceSite>> expressions, SymbolResolver resolver) {
        References references = new References();
        references.bind(expressions, resolver);
        return references.summarised(null);
    }

    static References ofMentions(List<ProgramBuilder.Mention> mentions) {
        References references = new References();
        references.mentions.addAll(mentions);
        return references.summarised(null);
    }

    /** The mentions with their present line numbers. Later edits leave the list as it is. */
    List<NameUse> uses() {
        if (uses == null || SourceVersions.anySuperseded(filesOfUses)) {
            List<NameUse> found = new ArrayList<>(mentions.size());
            List<SourceFile> files = new ArrayList<>();
            for (int i = 0; i < mentions.size(); i++) {
                NameUse use = NameUse.of(mentions.get(i));
                found.add(use);
                SourceVersions.add(use.use().file(), files);
                SourceVersions.add(use.definition().file(), files);
            }
            uses = found;
            filesOfUses = files;
        }
        return uses;
    }

    private void bindType(Symbol.Typed typed, SymbolResolver resolver) {
        if (SymbolResolver.scalar(typed.element) == null) {
            bind(typed.element, resolver);
        }
        bind(typed.lengths, resolver);
    }

    private void bind(List<Expr<SourceSite>> expressions, SymbolResolver resolver) {
        for (int i = 0; i < expressions.size(); i++) {
            bind(expressions.get(i), resolver);
        }
    }

    private void bind(Expr<SourceSite> expr, SymbolResolver resolver) {
        if (expr instanceof Expr.Member<SourceSite> member) {
            add(resolver.find(expr), member.name().at());
            bind(member.owner(), resolver);
        } else if (expr instanceof Expr.Name) {
            add(resolver.find(expr), expr.at());
        } else {
            bind(expr.parts(), resolver);
        }
    }

    private void add(@Nullable Symbol symbol, SourceSite site) {
        if (symbol != null) {
            mentions.add(new ProgramBuilder.Mention(symbol, site));
        }
    }

    private References summarised(@Nullable Section own) {
        Set<Symbol> seen = new HashSet<>();
        for (int i = 0; i < mentions.size(); i++) {
            Symbol symbol = mentions.get(i).symbol();
            if (symbol instanceof Symbol.Builtin builtin) {
                if (builtin.definition.since().compareTo(revision) > 0
                        && !mentions.get(i).site().inLibrary()) {
                    revision = builtin.definition.since();
                }
            } else if (leadsOn(symbol, own) && seen.add(symbol)) {
                symbols.add(symbol);
            }
        }
        return this;
    }

    /** Whether a symbol is storage, lies in another section or is defined in terms of other names. */
    static boolean leadsOn(Symbol symbol, @Nullable Section own) {
        return symbol instanceof Symbol.Typed
                || symbol instanceof Symbol.Struct
                || symbol instanceof Symbol.BlockSymbol
                || (symbol instanceof Symbol.Label label && !label.section.equals(own))
                || (symbol instanceof Symbol.Constant constant && !(constant.value instanceof Expr.Literal));
    }
}
