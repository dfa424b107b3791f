package jobcon.ide.service.debug;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.CodePosition;

/** Maps between the source lines that a game was built from and the current text, which may have been edited since. */
public final class BuildLineMapper {
    private final Workspace workspace;
    private final DebugModel model;

    BuildLineMapper(Workspace workspace, DebugModel model) {
        this.workspace = workspace;
        this.model = model;
    }

    /** Empty if the running game has no source, or the line has been deleted. */
    public Optional<TextRange> placeOf(SourceLine line) {
        return model.game()
                .flatMap(game -> game.sourceAnchor()
                        .filter(anchor -> game.build().isPresent() || isBeside(anchor, line.file()))
                        .flatMap(anchor -> {
                            Path file = fileOf(anchor, line.file());
                            OptionalInt now = workspace
                                    .findBuffer(file)
                                    .flatMap(
                                            buffer -> game.build().map(build -> build.currentLine(buffer, line.line())))
                                    .orElse(OptionalInt.of(line.line()));
                            return now.stream()
                                    .mapToObj(number -> TextRange.of(file, number))
                                    .findFirst();
                        }));
    }

    /** Empty if the game has no source, or the line was written after it was built. */
    public Optional<CodePosition> siteOf(LoadedGame game, TextRange place) {
        return game.sourceAnchor().flatMap(anchor -> {
            OptionalInt then = workspace
                    .findBuffer(place.file())
                    .flatMap(buffer -> game.build().map(build -> build.builtLine(buffer, place.line())))
                    .orElse(OptionalInt.of(place.line()));
            return then.stream()
                    .<CodePosition>mapToObj(line -> new CodePosition.Line(nameOf(anchor, place), line))
                    .findFirst();
        });
    }

    /** The enabled breakpoints that exist in a game's build, converted for the debugger. */
    public List<BreakpointSpec> breakpointsIn(LoadedGame game) {
        List<BreakpointSpec> found = new ArrayList<>();
        workspace.breakpoints().all().stream()
                .filter(point -> point.enabled())
                .forEach(point -> siteOf(game, point.place())
                        .ifPresent(site -> found.add(new BreakpointSpec(
                                point.id(), site, point.condition(), point.hits(), point.job(), point.message()))));
        found.addAll(BreakpointToggle.enabledOf(model.addressBreakpoints().breakpoints()));
        return found;
    }

    /** Names a build's files in reports, from the project's folder. */
    public static SourcePaths pathsOf(ProjectBuild build) {
        Project project = new Project(build.main(), false);
        return name -> project.nameOf(fileOf(build.main(), name));
    }

    /** An absolute name could be a network share, which an untrusted cartridge must not make Jobcon contact. */
    private static boolean isBeside(Path cartridge, String name) {
        try {
            return Path.of(name).getRoot() == null
                    && (name.startsWith("std/") || Files.isRegularFile(fileOf(cartridge, name)));
        } catch (InvalidPathException notOnThisSystem) {
            return false;
        }
    }

    private static Path fileOf(Path anchor, String name) {
        return name.startsWith("std/")
                ? Path.of(name)
                : anchor.resolveSibling(name).normalize();
    }

    /** A file's name in debug information: relative to the main source's folder, even if the file is outside it. */
    private static String nameOf(Path anchor, TextRange place) {
        Project project = new Project(anchor, false);
        boolean related = !place.isLibrary()
                && project.folder().getRoot().equals(place.file().getRoot());
        return project.nameOf(related ? project.folder().relativize(place.file()) : place.file());
    }
}
