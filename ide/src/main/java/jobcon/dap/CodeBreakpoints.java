package jobcon.dap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.breakpoint.LineBreakpoints;
import jobcon.ide.service.files.FileMove;
import jobcon.ide.service.project.Project;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.HitCondition;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.BreakpointEventArgumentsReason;
import org.eclipse.lsp4j.debug.BreakpointNotVerifiedReason;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.InstructionBreakpoint;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.jspecify.annotations.Nullable;

/** Source, function and instruction breakpoints: sets them in the session, and reports where they have ended up. */
final class CodeBreakpoints {
    /** Above the ids of line breakpoints, and below those of data breakpoints. */
    private static final int FIRST_OTHER_ID = 500_000;

    private final AdapterContext context;
    private final LineBreakpoints lines;
    private final Map<Integer, Breakpoint> reported = new LinkedHashMap<>();
    private List<BreakpointSpec> functions = List.of();
    private List<BreakpointSpec> instructions = List.of();
    private int nextId = FIRST_OTHER_ID;

    /** A breakpoint of a request: its id, or else why it was not set. */
    private record Outcome(int id, Optional<String> problem) {}

    @FunctionalInterface
    private interface Setter<T> {
        /** Returns the new breakpoint's id. */
        int set(T wanted) throws ExpressionException, FileException;
    }

    CodeBreakpoints(AdapterContext context) {
        this.context = context;
        lines = context.workspace().breakpoints();
    }

    /** The client counts lines in the file as it has saved it, so the workspace reads any change first. */
    CompletableFuture<Breakpoint[]> setLines(SetBreakpointsArguments request) {
        Path file = context.conventions()
                .fileOf(RequestFailure.required(request.getSource(), "source"))
                .map(this::inProject)
                .orElseThrow(() -> new RequestFailure("The source has no valid path."));
        SourceBreakpoint[] wanted = breakpointsOf(request);
        return context.workspace().checkDisk().thenCompose(checked -> {
            List<LineBreakpoint> before = lines.in(file);
            before.forEach(old -> reported.remove(old.id()));
            List<Outcome> outcomes = setAll(wanted, point -> setLine(file, point));
            before.stream()
                    .filter(old -> outcomes.stream().noneMatch(kept -> kept.id() == old.id()))
                    .forEach(lines::remove);
            return reply(outcomes);
        });
    }

    @SuppressWarnings("deprecation") // Clients may still send only the lines.
    private static SourceBreakpoint[] breakpointsOf(SetBreakpointsArguments request) {
        return request.getBreakpoints() != null
                ? request.getBreakpoints()
                : Arrays.stream(Objects.requireNonNullElse(request.getLines(), new int[0]))
                        .mapToObj(line -> {
                            SourceBreakpoint point = new SourceBreakpoint();
                            point.setLine(line);
                            return point;
                        })
                        .toArray(SourceBreakpoint[]::new);
    }

    /** Breakpoints that were set before the launch get the build's spelling of their files. */
    void moveIntoProject() {
        for (Path file :
                lines.all().stream().map(LineBreakpoint::file).distinct().toList()) {
            Path built = inProject(file);
            if (!built.equals(file)) {
                lines.move(new FileMove(file, built));
            }
        }
    }

    /** Spells a path as the build does, if the client reaches the project's folder through another symbolic link. */
    private Path inProject(Path file) {
        Path folder = context.workspace().project().map(Project::folder).orElse(null);
        if (folder == null || !file.isAbsolute() || file.startsWith(folder)) {
            return file;
        }
        try {
            Path real = file.toRealPath();
            if (!real.startsWith(folder.toRealPath())) {
                return file;
            }
            Path built = folder.resolve(folder.toRealPath().relativize(real));
            context.conventions().rememberSpelling(built, file);
            return built;
        } catch (IOException missing) {
            return file;
        }
    }

    private int setLine(Path file, SourceBreakpoint wanted) throws ExpressionException, FileException {
        HitCondition hits = HitCondition.parse(orEmpty(wanted.getHitCondition()));
        int line = context.conventions().fromClientLine(wanted.getLine());
        if (line < 1 || line > context.workspace().buffer(file).lineCount()) {
            throw new FileException("The file has no such line.");
        }
        LineBreakpoint point = lines.add(file, line);
        lines.update(new LineBreakpoint(
                point.id(),
                file,
                line,
                true,
                orEmpty(wanted.getCondition()),
                hits,
                "",
                orEmpty(wanted.getLogMessage())));
        return point.id();
    }

    CompletableFuture<Breakpoint[]> setFunctions(FunctionBreakpoint[] wanted) {
        List<BreakpointSpec> made = new ArrayList<>();
        List<Outcome> outcomes = setAll(
                wanted,
                point -> add(
                        made,
                        new CodePosition.Label(orEmpty(point.getName()).strip()),
                        point.getCondition(),
                        point.getHitCondition()));
        functions.forEach(old -> reported.remove(old.id()));
        functions = made;
        context.session().setExtraBreakpoints(others().toList());
        return reply(outcomes);
    }

    CompletableFuture<Breakpoint[]> setInstructions(InstructionBreakpoint[] wanted) {
        List<BreakpointSpec> made = new ArrayList<>();
        List<Outcome> outcomes =
                setAll(wanted, point -> add(made, addressOf(point), point.getCondition(), point.getHitCondition()));
        instructions.forEach(old -> reported.remove(old.id()));
        instructions = made;
        context.session().setExtraBreakpoints(others().toList());
        return reply(outcomes);
    }

    private static CodePosition addressOf(InstructionBreakpoint point) throws ExpressionException {
        long address = MemoryRequests.address(point.getInstructionReference(), point.getOffset());
        if (address < 0 || address >= MemoryMap.SIZE) {
            throw new ExpressionException("The address must be from 0x0000 to 0xFFFF.", 1);
        }
        return new CodePosition.Address((int) address);
    }

    private int add(List<BreakpointSpec> list, CodePosition site, @Nullable String condition, @Nullable String hits)
            throws ExpressionException {
        list.add(new BreakpointSpec(nextId, site, orEmpty(condition), HitCondition.parse(orEmpty(hits)), "", ""));
        return nextId++;
    }

    private Stream<BreakpointSpec> others() {
        return Stream.concat(functions.stream(), instructions.stream());
    }

    private <T> List<Outcome> setAll(T[] wanted, Setter<T> setter) {
        List<Outcome> outcomes = new ArrayList<>();
        for (T point : wanted) {
            try {
                outcomes.add(new Outcome(setter.set(RequestFailure.required(point, "breakpoint")), Optional.empty()));
            } catch (ExpressionException | FileException | RequestFailure mistake) {
                outcomes.add(new Outcome(nextId++, Optional.of(String.valueOf(mistake.getMessage()))));
            }
        }
        return outcomes;
    }

    private CompletableFuture<Breakpoint[]> reply(List<Outcome> outcomes) {
        return context.settled()
                .thenApply(settled -> outcomes.stream()
                        .map(outcome -> {
                            Breakpoint point = describe(outcome.id());
                            outcome.problem()
                                    .ifPresentOrElse(
                                            problem -> {
                                                point.setMessage(problem);
                                                point.setReason(BreakpointNotVerifiedReason.FAILED);
                                            },
                                            () -> reported.put(outcome.id(), point));
                            return point;
                        })
                        .toArray(Breakpoint[]::new));
    }

    /** Sends an event for each breakpoint that a launch or an edit has verified, moved or removed. */
    void reportChanges() {
        for (int id : List.copyOf(reported.keySet())) {
            Breakpoint now = describe(id);
            boolean removed = id < FIRST_OTHER_ID && lineBreakpoint(id).isEmpty();
            if (removed ? reported.remove(id) != null : !now.equals(reported.put(id, now))) {
                BreakpointEventArguments event = new BreakpointEventArguments();
                event.setReason(
                        removed ? BreakpointEventArgumentsReason.REMOVED : BreakpointEventArgumentsReason.CHANGED);
                event.setBreakpoint(now);
                context.client().breakpoint(event);
            }
        }
    }

    private Breakpoint describe(int id) {
        Breakpoint point = new Breakpoint();
        point.setId(id);
        Optional<DebugSnapshot> view = context.session().model().view();
        Optional<BreakpointStatus> status = view.flatMap(shown ->
                shown.breakpoints().stream().filter(found -> found.id() == id).findFirst());
        Optional<String> problem = status.map(BreakpointStatus::problem)
                .orElse(Optional.of(
                        view.isEmpty()
                                ? "The game has not started."
                                : "The running game does not have this breakpoint."));
        point.setVerified(problem.isEmpty());
        problem.ifPresent(point::setMessage);
        if (view.isEmpty()) {
            point.setReason(BreakpointNotVerifiedReason.PENDING);
        }
        ClientConventions conventions = context.conventions();
        status.filter(found -> point.isVerified())
                .flatMap(found -> lineOf(found.site()))
                .flatMap(context::sourceOf)
                .or(() -> lineBreakpoint(id)
                        .map(set -> new SourcePosition(
                                conventions.source(set.file()), conventions.toClientLine(set.line()))))
                .ifPresent(position -> {
                    point.setSource(position.source());
                    point.setLine(position.line());
                });
        return point;
    }

    private Optional<SourceLine> lineOf(CodePosition site) {
        if (site instanceof CodePosition.Address at) {
            return context.view()
                    .cartridge()
                    .debugInfo()
                    .spanAt(at.address())
                    .flatMap(span -> span.ownOrigins().stream().findFirst());
        }
        return site instanceof CodePosition.Line line
                ? Optional.of(new SourceLine(line.file(), line.line(), ""))
                : Optional.empty();
    }

    private Optional<LineBreakpoint> lineBreakpoint(int id) {
        return lines.all().stream().filter(point -> point.id() == id).findFirst();
    }

    /** Gives a stop at an address the ids of the breakpoints there, and the reason that suits their kind. */
    void describeHit(int address, StoppedEventArguments stop) {
        List<Integer> ids = context.view().breakpoints().stream()
                .filter(status -> status.addresses().contains(address))
                .map(BreakpointStatus::id)
                .filter(id -> lineBreakpoint(id)
                        .filter(point -> !point.message().isBlank())
                        .isEmpty())
                .toList();
        stop.setHitBreakpointIds(ids.toArray(Integer[]::new));
        if (!ids.isEmpty() && ids.stream().allMatch(id -> id >= FIRST_OTHER_ID)) {
            stop.setReason(
                    functions.stream().anyMatch(point -> ids.contains(point.id()))
                            ? StoppedEventArgumentsReason.FUNCTION_BREAKPOINT
                            : StoppedEventArgumentsReason.INSTRUCTION_BREAKPOINT);
        }
    }

    private static String orEmpty(@Nullable String text) {
        return Objects.requireNonNullElse(text, "");
    }
}
