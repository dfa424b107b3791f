package jobcon.vm.debug;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.history.Moment;
import jobcon.vm.player.engine.CabinetListener;

/** Passes on what the cabinet gives out, and keeps the log of it. */
final class Relay implements CabinetListener {
    private final DebugListener listener;
    private Log log = new Log();
    private int frame;

    /** So that a short step does not click. */
    boolean muted;

    Relay(DebugListener listener) {
        this.listener = listener;
    }

    Log log() {
        return log;
    }

    @Override
    public void started(Cartridge cartridge, byte[] savedData) {
        log = new Log();
        frame = -1;
        listener.started(cartridge, savedData);
    }

    @Override
    public void input(FrameInput input) {
        frame++;
        listener.input(input);
    }

    @Override
    public void futureDropped(Moment now) {
        frame = now.framesBegun() - 1;
        listener.futureDropped(now);
    }

    @Override
    public void debugOut(int value) {
        log.write(value, frame);
        listener.debugOut(value);
    }

    @Override
    public void sound(short[] samples) {
        if (!muted) {
            listener.sound(samples);
        }
    }

    @Override
    public void picture(int[] pixels) {
        listener.picture(pixels);
    }

    @Override
    public void fault(Optional<FaultReport> report) {
        report.ifPresent(this::logProblem);
        listener.fault(report);
    }

    @Override
    public void watchdog(FaultReport report) {
        logProblem(report);
        listener.watchdog(report);
    }

    @Override
    public void exited(int value) {
        log.add(LogLine.Source.NOTE, "The game wrote " + value + " to DEBUG_EXIT.", frame);
        listener.exited(value);
    }

    /** It may come on another thread, so it is not logged. */
    @Override
    public void problem(String message) {
        listener.problem(message);
    }

    private void logProblem(FaultReport report) {
        log.add(LogLine.Source.PROBLEM, report.text(), frame);
    }
}
