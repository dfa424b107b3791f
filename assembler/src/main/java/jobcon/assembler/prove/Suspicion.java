package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/** A candidate diagnostic from a check of {@link ValueFlow}. It propagates up the calls to the routine that produced the bad value. */
final class Suspicion {
    final Proof proof;
    /** The calls from the reported routine, followed by the instruction that uses the value. */
    final List<Step> route = new ArrayList<>();

    /** The {@linkplain AbstractValue#origin origin} of the bad value, in the first routine of the route. */
    int origin;
    /** Whether this is an error rather than a warning: no path condition can prevent the mistake. */
    boolean certain;
    /** Where in the program the value comes from, for a note. */
    @Nullable
    Step source;

    /** For a {@code become}, the change of kind, which is judged once all the others are known. */
    @Nullable
    KindChange change;

    final int operand;
    private final String message;
    private final String help;

    Suspicion(Proof proof, Step step, int operand, int origin, boolean certain, String message, String help) {
        this.proof = proof;
        this.operand = operand;
        this.origin = origin;
        this.certain = certain;
        this.message = message;
        this.help = help;
        route.add(step);
    }

    Step use() {
        return route.get(route.size() - 1);
    }

    /** This diagnostic as seen from the caller. */
    Suspicion through(Step call, int originInCaller) {
        Suspicion outer = saying(certain, message, help);
        outer.origin = originInCaller;
        outer.route.add(0, call);
        return outer;
    }

    Suspicion saying(boolean isCertain, String newMessage, String newHelp) {
        Suspicion copy = new Suspicion(proof, use(), operand, origin, isCertain, newMessage, newHelp);
        copy.route.addAll(0, route.subList(0, route.size() - 1));
        copy.source = source;
        copy.change = change;
        return copy;
    }

    /** The location to report in the user's source. Null if only the library is involved, since its procs have guards that the analysis does not follow. */
    @Nullable
    Site site() {
        return usersSite(
                route.size() == 1 ? use().written(operand).at() : route.get(0).site());
    }

    private static @Nullable Site usersSite(Site site) {
        Site outer = site;
        while (outer.inLibrary()) {
            Origin.Cause cause = outer.origin().cause();
            if (cause == null || cause.kind() == Origin.Cause.Kind.INCLUDE) {
                return null;
            }
            outer = cause.site();
        }
        return outer;
    }

    void report(Site site, Findings findings) {
        Step use = use();
        String text = route.size() == 1 ? message : "in " + route.get(1).block.name() + ", " + message;
        Stream<Symbol.BlockName> blocks = route.stream().map(step -> step.block);
        Problem problem = certain ? findings.add(proof, site, text, blocks) : findings.warn(proof, site, text, blocks);
        Site made = source == null ? null : usersSite(source.site());
        if (made != null && !made.origin().equals(site.origin())) {
            problem.note(made, "the value comes from here");
        }
        Site used = use.written(operand).at();
        if (!used.equals(site)) {
            problem.note(used, "it is used here");
        }
        problem.help(certain ? help : help + "; if it is meant, put .allow " + proof.code() + " in this block");
    }
}
