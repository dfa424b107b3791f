package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/** Finds the blocks whose expansion has depended on a constant's value, as through a macro's {@code .if}. */
final class ConstantDependents {
    /** Each round follows the references to constants that are defined further down by one more step. */
    private static final int MOST_ROUNDS = 8;

    private ConstantDependents() {}

    /** @throws FullBuildNeeded if anything but a block's code has depended on it */
    static Set<BlockRecord> of(Symbol.Constant constant, ExpansionContext expansion) {
        Set<String> names = namesDefinedThrough(constant, definitions(expansion));
        Map<Symbol.@Nullable BlockSymbol, BlockRecord> records = new HashMap<>();
        for (BlockRecord record : expansion.blocks.records()) {
            records.put(record.block, record);
            for (BlockRecord.Declaration declaration : record.declarations) {
                Object declared = declaration.declared();
                boolean inWorkArea = declared instanceof Symbol.Field || declared instanceof Symbol.Struct.Use;
                FullBuildNeeded.unless(
                        !inWorkArea || !Declarations.uses(declared, names), "a work area depends on the constant");
            }
        }
        Set<BlockRecord> dependents = new HashSet<>();
        for (ProgramBuilder.Mention mention : expansion.program.mentions.soFar()) {
            if (hasValue(mention.symbol()) && names.contains(mention.symbol().name())) {
                LineOrigin line = mention.site().origin();
                BlockRecord record = records.get(line.scope().block());
                if (record != null) {
                    dependents.add(record);
                } else {
                    FullBuildNeeded.unless(
                            definesOneOf(line, names), "a directive outside the blocks depends on the constant");
                }
            }
        }
        return dependents;
    }

    /** Includes those of the blocks that an abandoned build has left half expanded. */
    private static List<Symbol> definitions(ExpansionContext expansion) {
        List<Symbol> all = new ArrayList<>(expansion.names.defined());
        for (BlockRecord record : expansion.blocks.records()) {
            for (BlockRecord.Declaration declaration : record.declarations) {
                if (record.dirty && declaration.declared() instanceof Symbol symbol) {
                    all.add(symbol);
                }
            }
        }
        return all;
    }

    /** The constant's name, and those of the constants and variables that use it, directly or not. Scopes are ignored. */
    private static Set<String> namesDefinedThrough(Symbol.Constant constant, List<Symbol> defined) {
        Set<String> names = new HashSet<>(Set.of(constant.name()));
        for (int round = 0, known = 0; known < names.size(); round++) {
            FullBuildNeeded.unless(round < MOST_ROUNDS, "a long chain of constants depends on the constant");
            known = names.size();
            for (Symbol symbol : defined) {
                if (hasValue(symbol) && Declarations.uses(symbol, names)) {
                    names.add(symbol.name());
                }
            }
        }
        return names;
    }

    private static boolean hasValue(Symbol symbol) {
        return symbol instanceof Symbol.Constant || symbol instanceof Symbol.Var;
    }

    private static boolean definesOneOf(LineOrigin line, Set<String> names) {
        int equals = line.code().indexOf('=');
        return equals > 0 && names.contains(line.code().substring(0, equals).strip());
    }
}
