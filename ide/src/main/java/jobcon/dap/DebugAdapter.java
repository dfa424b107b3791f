package jobcon.dap;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static jobcon.dap.RequestFailure.required;

import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.RestartArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetInstructionBreakpointsResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.SteppingGranularity;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.jspecify.annotations.Nullable;

/**
 * The requests that launch and control the game. They arrive on the workspace's thread. The events that a request
 * causes wait for its reply, as the protocol demands.
 */
final class DebugAdapter extends InspectionRequests implements AutoCloseable {
    private final AdapterContext context;
    private final Runnable disconnected;
    private final GameRun run;
    private final JobThreads threads;
    private final CodeBreakpoints breakpoints;
    private final StopReporter stops;
    private final LogOutput log;
    private Runnable afterReply = () -> {};

    /** @param answering whether a request awaits its reply */
    DebugAdapter(AdapterContext context, BooleanSupplier answering, Runnable disconnected) {
        super(context);
        this.context = context;
        this.disconnected = disconnected;
        run = new GameRun(context, answering);
        threads = new JobThreads(context);
        breakpoints = new CodeBreakpoints(context);
        stops = new StopReporter(context, run, threads, breakpoints);
        log = new LogOutput(context);
        run.onStart(() -> {
            breakpoints.moveIntoProject();
            log.reset();
            stops.restarted();
        });
        context.session().model().onChange(() -> {
            if (!answering.getAsBoolean()) {
                sendEvents();
            }
        });
    }

    void replied() {
        Runnable action = afterReply;
        afterReply = () -> {};
        action.run();
        run.replied();
        sendEvents();
    }

    private void sendEvents() {
        context.session().model().view().filter(view -> !run.hasEnded()).ifPresent(view -> {
            breakpoints.reportChanges();
            log.update(view);
            stops.update(view);
        });
    }

    private CompletableFuture<Void> replyThen(Runnable action) {
        afterReply = action;
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<Capabilities> initialize(InitializeRequestArguments arguments) {
        context.conventions().initialize(Objects.requireNonNullElseGet(arguments, InitializeRequestArguments::new));
        Capabilities capabilities = new Capabilities();
        capabilities.setSupportsConfigurationDoneRequest(true);
        capabilities.setSupportsConditionalBreakpoints(true);
        capabilities.setSupportsHitConditionalBreakpoints(true);
        capabilities.setSupportsLogPoints(true);
        capabilities.setSupportsFunctionBreakpoints(true);
        capabilities.setSupportsInstructionBreakpoints(true);
        capabilities.setSupportsStepBack(true);
        capabilities.setSupportsSteppingGranularity(true);
        capabilities.setSupportsExceptionInfoRequest(true);
        capabilities.setSupportsRestartRequest(true);
        capabilities.setSupportsTerminateRequest(true);
        declare(capabilities);
        afterReply = () -> context.client().initialized();
        return completedFuture(capabilities);
    }

    @Override
    public CompletableFuture<Void> launch(Map<String, Object> arguments) {
        if (context.session().hasGame()) {
            throw new RequestFailure("A game is running already.");
        }
        stops.resumed();
        return run.launch(LaunchArguments.of(Objects.requireNonNullElse(arguments, Map.of())));
    }

    @Override
    public CompletableFuture<Void> configurationDone(ConfigurationDoneArguments arguments) {
        return replyThen(run::configurationDone);
    }

    @Override
    public CompletableFuture<Void> restart(RestartArguments arguments) {
        return run.restart(
                arguments instanceof RestartWithLaunchArguments given
                                && !given.launch().isEmpty()
                        ? LaunchArguments.of(given.launch())
                        : run.arguments());
    }

    @Override
    public CompletableFuture<Void> terminate(TerminateArguments arguments) {
        return replyThen(
                context.session().hasGame()
                        ? () -> run.exit(OptionalInt.empty())
                        : () -> context.client().terminated(new TerminatedEventArguments()));
    }

    @Override
    public CompletableFuture<Void> disconnect(DisconnectArguments arguments) {
        return replyThen(() -> {
            run.exit(OptionalInt.empty());
            disconnected.run();
        });
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments arguments) {
        SetBreakpointsResponse response = new SetBreakpointsResponse();
        return breakpoints
                .setLines(required(arguments, "arguments"))
                .thenAccept(response::setBreakpoints)
                .thenApply(set -> response);
    }

    @Override
    public CompletableFuture<SetFunctionBreakpointsResponse> setFunctionBreakpoints(
            SetFunctionBreakpointsArguments arguments) {
        SetFunctionBreakpointsResponse response = new SetFunctionBreakpointsResponse();
        return breakpoints
                .setFunctions(required(required(arguments, "arguments").getBreakpoints(), "breakpoints"))
                .thenAccept(response::setBreakpoints)
                .thenApply(set -> response);
    }

    @Override
    public CompletableFuture<SetInstructionBreakpointsResponse> setInstructionBreakpoints(
            SetInstructionBreakpointsArguments arguments) {
        SetInstructionBreakpointsResponse response = new SetInstructionBreakpointsResponse();
        return breakpoints
                .setInstructions(required(required(arguments, "arguments").getBreakpoints(), "breakpoints"))
                .thenAccept(response::setBreakpoints)
                .thenApply(set -> response);
    }

    /** There are no filters: a fault always stops the game. */
    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            SetExceptionBreakpointsArguments arguments) {
        return completedFuture(new SetExceptionBreakpointsResponse());
    }

    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        return completedFuture(threads.threads());
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments arguments) {
        return completedFuture(threads.stackTrace(required(arguments, "arguments")));
    }

    @Override
    public CompletableFuture<ExceptionInfoResponse> exceptionInfo(ExceptionInfoArguments arguments) {
        return completedFuture(stops.exceptionInfo());
    }

    @Override
    public CompletableFuture<Void> pause(PauseArguments arguments) {
        context.view();
        return context.command(Debugger::pause);
    }

    /** Nothing runs after a fault, so continuing from one ends the game, as an unhandled exception ends a process. */
    @Override
    public CompletableFuture<ContinueResponse> continue_(ContinueArguments arguments) {
        ContinueResponse response = new ContinueResponse();
        response.setAllThreadsContinued(true);
        StopEvent stop = context.view().stop().orElse(null);
        if (stop == null) {
            return completedFuture(response);
        }
        return (context.session().model().hasFaulted() ? replyThen(() -> run.finish(stop)) : resume(Debugger::resume))
                .thenApply(resumed -> response);
    }

    @Override
    public CompletableFuture<Void> next(NextArguments arguments) {
        StepKind kind = byInstruction(required(arguments, "arguments").getGranularity())
                ? StepKind.OVER_INSTRUCTION
                : StepKind.OVER;
        return step(arguments.getThreadId(), debugger -> debugger.step(kind));
    }

    @Override
    public CompletableFuture<Void> stepIn(StepInArguments arguments) {
        StepKind kind = byInstruction(required(arguments, "arguments").getGranularity())
                ? StepKind.INTO_INSTRUCTION
                : StepKind.INTO;
        return step(arguments.getThreadId(), debugger -> debugger.step(kind));
    }

    @Override
    public CompletableFuture<Void> stepOut(StepOutArguments arguments) {
        return step(required(arguments, "arguments").getThreadId(), debugger -> debugger.step(StepKind.OUT));
    }

    @Override
    public CompletableFuture<Void> stepBack(StepBackArguments arguments) {
        ReverseStepKind kind = byInstruction(required(arguments, "arguments").getGranularity())
                ? ReverseStepKind.INSTRUCTION
                : ReverseStepKind.LINE;
        return step(arguments.getThreadId(), debugger -> debugger.stepBack(kind));
    }

    @Override
    public CompletableFuture<Void> reverseContinue(ReverseContinueArguments arguments) {
        context.view();
        return resume(Debugger::continueBackwards);
    }

    private static boolean byInstruction(@Nullable SteppingGranularity granularity) {
        return granularity == SteppingGranularity.INSTRUCTION;
    }

    private CompletableFuture<Void> step(int threadId, Consumer<Debugger> step) {
        if (context.view().running()) {
            throw new RequestFailure("Pause the game first.");
        }
        int slot = threads.slotOf(threadId);
        return resume(debugger -> debugger.inJob(slot, step));
    }

    private CompletableFuture<Void> resume(Consumer<Debugger> command) {
        return context.command(command).thenRun(stops::resumed);
    }

    @Override
    public void close() {
        run.close();
    }
}
