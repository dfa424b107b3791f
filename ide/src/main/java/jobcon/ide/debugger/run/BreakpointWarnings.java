package jobcon.ide.debugger.run;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.debug.BuildLineMapper;
import jobcon.ide.service.debug.DebugModel;
import jobcon.vm.debug.model.CodePosition;

/** Shows a notice, once, when a breakpoint cannot stop the running game, since the Breakpoints panel may be hidden. */
final class BreakpointWarnings {
    private final IdeServices host;
    private final DebugModel model;
    private final BuildLineMapper sources;
    private Set<Integer> known = Set.of();
    private List<String> told = List.of();

    BreakpointWarnings(IdeServices host, DebugModel model, BuildLineMapper sources) {
        this.host = host;
        this.model = model;
        this.sources = sources;
    }

    void listen() {
        host.workspace().breakpoints().onChange(this::checkNewOnes);
        model.onChange(this::checkProblems);
    }

    private void checkNewOnes() {
        List<LineBreakpoint> all = host.workspace().breakpoints().all();
        model.game()
                .filter(game -> game.build().isPresent())
                .filter(game -> all.stream()
                        .anyMatch(point -> !known.contains(point.id())
                                && sources.siteOf(game, point.place()).isEmpty()))
                .ifPresent(game -> host.notice(
                        "That line is newer than the running game. " + MenuCommand.RUN.keysText() + " runs it."));
        known = all.stream().map(LineBreakpoint::id).collect(Collectors.toSet());
    }

    private void checkProblems() {
        List<String> problems = model.view().stream()
                .flatMap(view -> view.breakpoints().stream())
                .flatMap(status -> status.problem().map(why -> name(status.site()) + ": " + why).stream())
                .toList();
        problems.stream().filter(problem -> !told.contains(problem)).findFirst().ifPresent(host::notice);
        told = problems;
    }

    private static String name(CodePosition site) {
        return site instanceof CodePosition.Line line
                ? "Breakpoint at " + line.file() + ":" + line.line()
                : "Breakpoint";
    }
}
