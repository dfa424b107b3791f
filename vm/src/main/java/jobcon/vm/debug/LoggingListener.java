package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.DebugLog;
import jobcon.vm.history.LogLine;
import jobcon.vm.session.SessionListener;

/** Forwards the engine's output to the {@link DebugListener}, and writes the log. */
final class LoggingListener implements SessionListener {
    private final DebugListener listener;
    private final Supplier<Machine> machine;
    private DebugLog log = new DebugLog();

    /** The log that the next run starts with. */
    private DebugLog nextLog = new DebugLog();

    /** Seeking back into a fault reports it again. Faults before this moment are already logged. */
    private Moment faultsLoggedUntil = Moment.POWER_ON;

    /** Stepping through the recorded run passes its log points again. Those before this moment are already logged. */
    private Moment pointsLoggedUntil = Moment.POWER_ON;

    /** Set during a step, so that a short step does not make a click. */
    boolean muted;

    LoggingListener(DebugListener listener, Supplier<Machine> machine) {
        this.machine = machine;
        this.listener = listener;
    }

    DebugLog log() {
        return log;
    }

    /** Gives the next run the output of the replay that recorded it. */
    void startNextRunWith(DebugLog replayed) {
        nextLog = replayed;
    }

    /** Logs the lines of the log points at the instruction that is about to run. */
    void logPointLines(List<String> lines) {
        Moment now = Moment.of(machine.get());
        if (!now.isBefore(pointsLoggedUntil)) {
            lines.forEach(line -> log.addLogPoint(line, now, machine.get().pc()));
            pointsLoggedUntil = new Moment(now.frame(), now.cycle() + 1);
        }
    }

    @Override
    public void started(Cartridge cartridge, byte[] savedData) {
        log = nextLog;
        nextLog = new DebugLog();
        faultsLoggedUntil = Moment.POWER_ON;
        pointsLoggedUntil = Moment.POWER_ON;
        listener.started(cartridge, savedData);
    }

    @Override
    public void input(FrameInput input) {
        listener.input(input);
    }

    @Override
    public void futureDropped(Moment end) {
        log.dropFuture(end);
        faultsLoggedUntil = faultsLoggedUntil.min(end);
        pointsLoggedUntil = pointsLoggedUntil.min(end);
        listener.futureDropped(end);
    }

    @Override
    public void debugOut(int value) {
        log.write(value, machine.get());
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
        report.ifPresent(this::logFault);
        listener.fault(report);
    }

    @Override
    public void watchdog(FaultReport report) {
        log.add(LogLine.Source.PROBLEM, report.text(listener.sourcePaths()), Moment.before(report.frame()));
        listener.watchdog(report);
    }

    @Override
    public void exited(int value) {
        Moment written = new Moment(machine.get().frame(), machine.get().cycle() - 1);
        log.add(LogLine.Source.NOTE, "The game wrote " + value + " to DEBUG_EXIT.", written);
        listener.exited(value);
    }

    /** Not logged, because it may be called on another thread. */
    @Override
    public void problem(String message) {
        listener.problem(message);
    }

    private void logFault(FaultReport report) {
        Moment moment = new Moment(report.frame(), report.cycle());
        if (!moment.isBefore(faultsLoggedUntil)) {
            log.add(LogLine.Source.PROBLEM, report.text(listener.sourcePaths()), moment);
            faultsLoggedUntil = Moment.before(report.frame() + 1);
        }
    }
}
