package jobcon.ide.service.test;

import java.util.Map;
import java.util.function.Predicate;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;

/** Tells whether a line of the current text has code that did not run, wherever edits have moved it since the build. */
public record UnreachedLines(Workspace workspace, ProjectBuild build, LineCoverage coverage)
        implements Predicate<TextRange> {
    @Override
    public boolean test(TextRange place) {
        Map<Integer, Boolean> lines = coverage.files().get(place.file());
        return lines != null && !lines.getOrDefault(builtLine(place), true);
    }

    /** 0 for a line that was added since. */
    private int builtLine(TextRange place) {
        return workspace
                .findBuffer(place.file())
                .map(buffer -> build.builtLine(buffer, place.line()).orElse(0))
                .orElse(place.line());
    }
}
