package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;

/** Compares what two expansions of a block declare: symbols, and the {@code .use} parts of a work area. */
final class Declarations {
    private Declarations() {}

    /** Whether both come from the same unchanged line, with the same arguments. */
    static boolean areSame(Object earlier, Object later) {
        return earlier.getClass() == later.getClass()
                && options(earlier).equals(options(later))
                && areSame(expressions(earlier), expressions(later));
    }

    /** Whether its meaning depends on something that each expansion makes anew: an {@code @name}, or a label's data. */
    static boolean dependsOnBody(Object declared) {
        if (declared instanceof Symbol.Label label) {
            return !label.data.isEmpty();
        }
        return expressions(declared).stream()
                .skip(declared instanceof Symbol ? 1 : 0)
                .anyMatch(expr -> hasName(expr, name -> name.startsWith("@")));
    }

    private static boolean hasName(Expr<SourceSite> expr, Predicate<String> wanted) {
        return (expr instanceof Expr.Name<SourceSite> name && wanted.test(name.text()))
                || (expr instanceof Expr.Member<SourceSite> member
                        && wanted.test(member.name().text()))
                || expr.parts().stream().anyMatch(part -> hasName(part, wanted));
    }

    /** Whether the value or type that it declares has one of some names in it. */
    static boolean uses(Object declared, Set<String> names) {
        return expressions(declared).stream()
                .skip(declared instanceof Symbol ? 1 : 0)
                .anyMatch(expr -> hasName(expr, names::contains));
    }

    /** A symbol's name comes first. */
    private static List<Expr<SourceSite>> expressions(Object declared) {
        List<Expr<SourceSite>> all = new ArrayList<>();
        if (declared instanceof Symbol symbol) {
            all.add(new Expr.Name<>(symbol.site(), symbol.name()));
        }
        if (declared instanceof Symbol.Constant constant) {
            all.add(constant.value);
        } else if (declared instanceof Symbol.Typed typed) {
            all.add(typed.element);
            all.addAll(typed.lengths);
        } else if (declared instanceof Symbol.Struct.Use use) {
            all.add(use.struct());
        }
        return all;
    }

    private static List<Boolean> options(Object declared) {
        if (declared instanceof Symbol.Var variable) {
            return List.of(variable.signed, variable.saved, variable.racy);
        }
        return declared instanceof Symbol.Field field ? List.of(field.signed, field.racy) : List.of();
    }

    private static boolean areSame(List<Expr<SourceSite>> earlier, List<Expr<SourceSite>> later) {
        return earlier.size() == later.size()
                && IntStream.range(0, earlier.size()).allMatch(i -> isSame(earlier.get(i), later.get(i)));
    }

    private static boolean isSame(Expr<SourceSite> earlier, Expr<SourceSite> later) {
        return earlier.getClass() == later.getClass()
                && places(earlier.at()).equals(places(later.at()))
                && (!(earlier instanceof Expr.Literal<SourceSite> one
                                && later instanceof Expr.Literal<SourceSite> other)
                        || one.value() == other.value())
                && areSame(earlier.parts(), later.parts());
    }

    /** A site and its expansion stack. A line that has been changed has the number 0, so it matches no new line. */
    private static List<Object> places(SourceSite site) {
        List<Object> places = new ArrayList<>(List.of(site.location()));
        site.origin()
                .causes()
                .forEach(cause -> places.addAll(List.of(cause.site().location(), cause.detail())));
        return places;
    }
}
