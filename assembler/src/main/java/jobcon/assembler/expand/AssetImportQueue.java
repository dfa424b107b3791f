package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Fix;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.TokenizedLine;
import org.jspecify.annotations.Nullable;

/**
 * Defers each asset import until its value is needed or expansion ends, so that its arguments may be forward
 * references. Imports run in source order, except that an import runs early if another needs it.
 */
final class AssetImportQueue {
    @FunctionalInterface
    interface Step<T> {
        T run() throws AssetException;
    }

    private enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED
    }

    /** One directive's import. */
    final class Import<T> {
        private final Expr.Name<SourceSite> name;
        private final Supplier<T> work;
        private final int position = imports.size();
        private State state = State.WAITING;
        private @Nullable T result;

        /** The segment that last ran it. */
        private int segment;

        private Import(Expr.Name<SourceSite> name, Supplier<T> work) {
            this.name = name;
            this.work = work;
        }

        T get() {
            FullBuildNeeded.unless(segment <= expansion.program.segments.current(), "an import is needed earlier");
            if (state == State.RUNNING) {
                throw new Problem("value", name.at(), name.text() + " is defined in terms of itself");
            }
            while (running == 0 && tried < position) {
                imports.get(tried++).attempt();
            }
            Problem early = attempt();
            if (state != State.DONE) {
                throw early != null ? early : Problem.alreadyReported(name.at());
            }
            return Objects.requireNonNull(result);
        }

        /** Like {@link #get}, but waits for an earlier import that lacks a name, so that asking never changes the order. */
        T getInOrder() {
            for (int earlier = 0; running == 0 && state == State.WAITING && earlier < position; earlier++) {
                Problem waiting = imports.get(earlier).attempt();
                if (waiting != null) {
                    throw waiting;
                }
            }
            return get();
        }

        boolean isDone() {
            return state == State.DONE && segment <= expansion.program.segments.current();
        }

        /** A symbol for the import's own name. */
        Symbol symbol(ToLongFunction<T> value) {
            return new Symbol.Computed(name, use -> value.applyAsLong(get()));
        }

        /** Gives a symbol a member, as in {@code sheet.count}. */
        void member(Symbol owner, String member, ToLongFunction<T> value) {
            refusableMember(owner, member, (imported, use) -> value.applyAsLong(imported));
        }

        /** Adds a member that not every import has. The callback is given the site of the use, for its error. */
        void refusableMember(Symbol owner, String member, ToLongBiFunction<T, SourceSite> value) {
            Symbol symbol =
                    new Symbol.Computed(new Expr.Name<>(name.at(), member), use -> value.applyAsLong(get(), use));
            symbol.setOwner(owner.name());
            owner.members().put(member, symbol);
        }

        /** Runs the import if it is waiting. If a name is not defined yet, the import stays waiting and the error is returned. */
        private @Nullable Problem attempt() {
            if (state != State.WAITING) {
                return null;
            }
            expansion.blocks.beforeOutsideEffect("an import has not run");
            segment = expansion.program.segments.current();
            state = State.RUNNING;
            running++;
            try {
                result = work.get();
                state = State.DONE;
            } catch (Problem problem) {
                if (!ended && problem.code().equals("unknown-name")) {
                    state = State.WAITING;
                    return problem;
                }
                state = State.FAILED;
                expansion.problems.error(problem);
            } finally {
                running--;
            }
            return null;
        }
    }

    private final ExpansionContext expansion;
    private final List<Import<?>> imports = new ArrayList<>();
    private final List<Runnable> lastSteps = new ArrayList<>();
    private int tried;
    private int running;
    private boolean ended;

    AssetImportQueue(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    <T> Import<T> add(Expr.Name<SourceSite> name, Supplier<T> work) {
        Import<T> added = new Import<>(name, work);
        imports.add(added);
        return added;
    }

    /** Adds a step that follows all imports when expansion ends. */
    void whenFinished(Runnable step) {
        lastSteps.add(step);
    }

    /** Runs the imports so far, except those that use a name which is not defined yet. */
    void runWaiting() {
        while (running == 0 && tried < imports.size()) {
            imports.get(tried++).attempt();
        }
    }

    void finish() {
        ended = true;
        expansion.values.invalidate();
        for (Import<?> each : imports) {
            each.attempt();
        }
        lastSteps.forEach(Runnable::run);
        // The tests may add more.
        ended = false;
    }

    /** Runs a step, and reports a failure at a site. {@code file} is empty if the step reads no file. */
    static <T> T at(SourceSite site, String file, Step<T> step) {
        try {
            return step.run();
        } catch (AssetException failure) {
            throw problem(site, file, failure);
        }
    }

    static Problem problem(SourceSite site, String file, AssetException failure) {
        String message = (file.isEmpty() ? "" : file + ": ") + failure.getMessage();
        return new Problem(failure.isLimit() ? "limit" : "asset", site, message)
                .help(failure.help().orElse(null))
                .fixes(
                        failure.isReducible() && takesReduce(site)
                                ? List.of(Fix.addArgument(site.location(), "reduce"))
                                : List.of());
    }

    private static boolean takesReduce(SourceSite site) {
        TokenizedLine line =
                TokenizedLine.of(site.origin().file().line(site.origin().line()));
        return (line.is(Directive.TILES) || line.is(Directive.MAP))
                && line.fileName().isPresent()
                && IntStream.range(0, line.size()).noneMatch(i -> line.word(i).equalsIgnoreCase("reduce"));
    }
}
