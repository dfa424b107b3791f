package jobcon.dap;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import jobcon.ide.service.debug.CallChain;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.DebugSnapshot;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.ThreadEventArguments;
import org.eclipse.lsp4j.debug.ThreadEventArgumentsReason;
import org.eclipse.lsp4j.debug.ThreadsResponse;

/** Presents the code outside jobs and each live job as threads. A job's id follows from its slot, so it survives a rewind. */
final class JobThreads {
    private static final int MAIN = 1;

    private final AdapterContext context;

    /** The names of the threads that the client has been told of, by id. */
    private Map<Integer, String> announced = Map.of();

    JobThreads(AdapterContext context) {
        this.context = context;
    }

    static int idOf(int slot) {
        return slot == JobSlots.NONE ? MAIN : slot + MAIN + 1;
    }

    /** @throws RequestFailure if there is no such thread */
    int slotOf(int id) {
        if (!names().containsKey(id)) {
            throw new RequestFailure("There is no thread " + id + ".");
        }
        return id == MAIN ? JobSlots.NONE : id - MAIN - 1;
    }

    ThreadsResponse threads() {
        ThreadsResponse response = new ThreadsResponse();
        response.setThreads(names().entrySet().stream()
                .map(named -> {
                    org.eclipse.lsp4j.debug.Thread thread = new org.eclipse.lsp4j.debug.Thread();
                    thread.setId(named.getKey());
                    thread.setName(named.getValue());
                    return thread;
                })
                .toArray(org.eclipse.lsp4j.debug.Thread[]::new));
        return response;
    }

    /** Reports the threads that have come or gone. It is called only at stops, since a game starts many jobs a second. */
    void announce() {
        Map<Integer, String> live = names();
        announced.forEach((id, name) -> {
            if (!name.equals(live.get(id))) {
                send(id, ThreadEventArgumentsReason.EXITED);
            }
        });
        live.forEach((id, name) -> {
            if (!name.equals(announced.get(id))) {
                send(id, ThreadEventArgumentsReason.STARTED);
            }
        });
        announced = live;
    }

    private void send(int id, String reason) {
        ThreadEventArguments event = new ThreadEventArguments();
        event.setThreadId(id);
        event.setReason(reason);
        context.client().thread(event);
    }

    /** A job that has just ended stays while the stop is in it. */
    private Map<Integer, String> names() {
        Map<Integer, String> names = new TreeMap<>(Map.of(MAIN, "main"));
        context.session().model().view().ifPresent(view -> {
            view.jobs().stream()
                    .filter(job -> job.owner() == job.slot())
                    .forEach(job -> names.put(idOf(job.slot()), job.kindName() + " (slot " + job.slot() + ")"));
            view.stop().ifPresent(stop -> names.putIfAbsent(idOf(stop.slot()), "ended job (slot " + stop.slot() + ")"));
        });
        return names;
    }

    StackTraceResponse stackTrace(StackTraceArguments request) {
        int slot = slotOf(request.getThreadId());
        DebugSnapshot view = context.view();
        List<CallChain.Entry> chain = view.running() ? List.of() : CallChain.of(view, slot);
        int levels = Objects.requireNonNullElse(request.getLevels(), 0);
        StackTraceResponse response = new StackTraceResponse();
        response.setTotalFrames(chain.size());
        response.setStackFrames(chain.stream()
                .skip(Math.max(0, Objects.requireNonNullElse(request.getStartFrame(), 0)))
                .limit(levels > 0 ? levels : chain.size())
                .map(entry -> frameOf(slot, entry))
                .toArray(StackFrame[]::new));
        return response;
    }

    private StackFrame frameOf(int slot, CallChain.Entry entry) {
        StackFrame frame = new StackFrame();
        frame.setId(context.register(new FrameRef(slot, entry.address(), entry.line())));
        frame.setName(entry.name());
        frame.setInstructionPointerReference(MemoryRequests.reference(entry.address()));
        entry.line().flatMap(context::sourceOf).ifPresent(position -> {
            frame.setSource(position.source());
            frame.setLine(position.line());
            frame.setColumn(context.conventions().toClientColumn(1));
        });
        return frame;
    }
}
