package jobcon.assembler;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.assembler.expand.FullBuildNeeded;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.BuildLimits;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the expansions of a program's last build from nothing, so that later builds expand only the edited blocks. An
 * incremental build either gives exactly the result of a build from nothing, or is abandoned for one.
 */
final class ExpansionCache {
    /** Cached work is charged only roughly, so a build near the limit is done from nothing, with exact counts. */
    private static final long MOST_INCREMENTAL_STEPS = BuildLimits.STEPS / 2;

    private static final long MOST_STEPS_TO_KEEP = BuildLimits.STEPS / 3;

    /** What must be the same for an expansion to be reused, besides the files that it read. */
    record Key(Path main, Options options, List<Path> testFiles) {}

    private @Nullable Key key;

    /** By the palettes that were moved. */
    private Map<Map<Integer, Integer>, KeptExpansion> kept = Map.of();

    /** The expansions of the running build. */
    private Map<Map<Integer, Integer>, KeptExpansion> used = Map.of();

    private boolean incremental;
    private Optional<String> fullBuildReason = Optional.empty();

    /** Runs a build, which gets its expansions from {@link #expansion}. */
    <T> T build(Key wanted, Supplier<T> build) {
        try {
            FullBuildNeeded.unless(wanted.equals(key), "no earlier build can be used");
            T result = run(build, true);
            FullBuildNeeded.unless(isWithin(MOST_INCREMENTAL_STEPS), "a limit is near");
            fullBuildReason = Optional.empty();
            return result;
        } catch (FullBuildNeeded needed) {
            fullBuildReason = Optional.ofNullable(needed.getMessage());
        }
        T result = run(build, false);
        // After an error the earlier expansions stay, as the edit that corrects it is often small compared with them.
        if (isWithin(MOST_STEPS_TO_KEEP) && used.values().stream().allMatch(KeptExpansion::isReusable)) {
            key = wanted;
            kept = used;
        }
        return result;
    }

    private <T> T run(Supplier<T> build, boolean reusing) {
        incremental = reusing;
        used = new HashMap<>();
        return build.get();
    }

    private boolean isWithin(long steps) {
        return used.values().stream()
                .allMatch(
                        expansion -> !expansion.problems().isAborted() && expansion.builder.workBudget.peak() <= steps);
    }

    /** The game's expansion with some palettes moved, up to date with the sources. */
    KeptExpansion expansion(Map<Integer, Integer> paletteMoves, Sources sources, Supplier<KeptExpansion> fromNothing) {
        KeptExpansion expansion = incremental ? kept.get(paletteMoves) : fromNothing.get();
        if (expansion == null) {
            throw new FullBuildNeeded("other palettes must move");
        }
        if (incremental) {
            expansion.update(sources);
        }
        used.put(paletteMoves, expansion);
        return expansion;
    }

    Optional<String> fullBuildReason() {
        return fullBuildReason;
    }
}
