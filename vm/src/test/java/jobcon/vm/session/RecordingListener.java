package jobcon.vm.session;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;

/** Records every callback from a {@link GameSession}. */
final class RecordingListener implements SessionListener {
    final List<FrameInput> inputs = new CopyOnWriteArrayList<>();
    final List<String> events = new CopyOnWriteArrayList<>();
    final List<Status> statuses = new CopyOnWriteArrayList<>();
    final AtomicInteger sounds = new AtomicInteger();
    final AtomicInteger pictures = new AtomicInteger();

    @Override
    public void input(FrameInput input) {
        inputs.add(input);
    }

    @Override
    public void sound(short[] samples) {
        sounds.incrementAndGet();
    }

    @Override
    public void picture(int[] pixels) {
        pictures.incrementAndGet();
    }

    @Override
    public void fault(Optional<FaultReport> report) {
        events.add(report.map(stop -> "fault in frame " + stop.frame()).orElse("running"));
    }

    @Override
    public void watchdog(FaultReport report) {
        events.add("watchdog");
    }

    @Override
    public void exited(int value) {
        events.add("exit " + value);
    }

    @Override
    public void status(Status status) {
        statuses.add(status);
    }

    @Override
    public void frameLimitReached() {
        events.add("limit");
    }

    @Override
    public void problem(String message) {
        events.add(message);
    }
}
