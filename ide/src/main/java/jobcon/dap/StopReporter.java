package jobcon.dap;

import java.util.Optional;
import jobcon.ide.service.debug.DebugModel;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;
import org.eclipse.lsp4j.debug.ContinuedEventArguments;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionDetails;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InvalidatedAreas;
import org.eclipse.lsp4j.debug.InvalidatedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;

/** Tells the client when the game stops, and when it resumes other than by a request. */
final class StopReporter {
    private final AdapterContext context;
    private final GameRun run;
    private final JobThreads threads;
    private final CodeBreakpoints breakpoints;
    private Optional<StopEvent> handled = Optional.empty();

    /** Whether the client holds the game to be stopped. */
    private boolean stopped;

    private boolean beforeFirstStop = true;

    StopReporter(AdapterContext context, GameRun run, JobThreads threads, CodeBreakpoints breakpoints) {
        this.context = context;
        this.run = run;
        this.threads = threads;
        this.breakpoints = breakpoints;
    }

    /** A request has resumed the game, which the client knows without an event. */
    void resumed() {
        stopped = false;
        context.stopLeft();
    }

    void restarted() {
        beforeFirstStop = true;
        leaveStop();
    }

    void update(DebugSnapshot view) {
        StopEvent stop = view.stop().orElse(null);
        if (stop == null) {
            leaveStop();
        } else if (!DebugModel.isSame(handled, stop)) {
            handled = view.stop();
            handle(stop);
        }
    }

    private void leaveStop() {
        if (stopped) {
            resumed();
            ContinuedEventArguments event = new ContinuedEventArguments();
            event.setThreadId(JobThreads.idOf(JobSlots.NONE));
            event.setAllThreadsContinued(true);
            context.client().continued(event);
        }
    }

    private void handle(StopEvent stop) {
        LaunchArguments launch = run.arguments();
        boolean unattended = launch.headless() || launch.test().isPresent();
        if (stop.reason() == StopEvent.Reason.FINISHED
                || (launch.noDebug() && unattended && stop.report().isPresent())) {
            run.finish(stop);
        } else if (launch.noDebug()) {
            if (stop.reason() == StopEvent.Reason.BRK || stop.reason() == StopEvent.Reason.WATCHDOG) {
                context.session().model().post(Debugger::resume);
            }
        } else if (stopped
                && context.session().model().stoppedByEdit()
                && Boolean.TRUE.equals(context.conventions().arguments().getSupportsInvalidatedEvent())
                && stop.report().isEmpty()) {
            invalidate();
        } else {
            report(stop);
        }
    }

    /** An edit has moved a stopped game. A client that does not know this event is told of a new stop instead. */
    private void invalidate() {
        threads.announce();
        InvalidatedEventArguments event = new InvalidatedEventArguments();
        event.setAreas(new String[] {InvalidatedAreas.ALL});
        context.client().invalidated(event);
    }

    private void report(StopEvent stop) {
        context.stopLeft();
        threads.announce();
        boolean entry = beforeFirstStop && run.arguments().stopOnEntry();
        StoppedEventArguments event = new StoppedEventArguments();
        event.setThreadId(JobThreads.idOf(stop.slot()));
        event.setAllThreadsStopped(true);
        event.setReason(
                switch (stop.reason()) {
                    case PAUSE, FINISHED ->
                        entry ? StoppedEventArgumentsReason.ENTRY : StoppedEventArgumentsReason.PAUSE;
                    case STEP, JOB_ENDED ->
                        entry ? StoppedEventArgumentsReason.ENTRY : StoppedEventArgumentsReason.STEP;
                    case BREAKPOINT, BRK -> StoppedEventArgumentsReason.BREAKPOINT;
                    case WATCHPOINT -> StoppedEventArgumentsReason.DATA_BREAKPOINT;
                    case FAULT, WATCHDOG, FINDING -> StoppedEventArgumentsReason.EXCEPTION;
                });
        event.setText(stop.message());
        if (stop.reason() == StopEvent.Reason.BREAKPOINT) {
            breakpoints.describeHit(stop.address(), event);
        } else if (stop.reason() == StopEvent.Reason.WATCHPOINT || stop.reason() == StopEvent.Reason.JOB_ENDED) {
            event.setDescription(stop.message());
        }
        if (!stop.watchpointIds().isEmpty()) {
            event.setHitBreakpointIds(
                    stop.watchpointIds().stream().map(DataBreakpoints::clientId).toArray(Integer[]::new));
        }
        stopped = true;
        beforeFirstStop = false;
        context.client().stopped(event);
    }

    ExceptionInfoResponse exceptionInfo() {
        FaultReport report = context.view()
                .stop()
                .flatMap(StopEvent::report)
                .orElseThrow(() -> new RequestFailure("The game is not stopped at a fault."));
        ExceptionDetails details = new ExceptionDetails();
        details.setMessage(report.headline());
        details.setStackTrace(report.text());
        ExceptionInfoResponse response = new ExceptionInfoResponse();
        response.setExceptionId(report.cause().text());
        response.setDescription(report.detail());
        response.setBreakMode(ExceptionBreakMode.ALWAYS);
        response.setDetails(details);
        return response;
    }
}
