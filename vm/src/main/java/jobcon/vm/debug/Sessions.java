package jobcon.vm.debug;

import java.util.List;
import java.util.function.Function;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Cabinet;

/** Keeps a {@link Session} attached to the current machine, which a hot swap or a seek across one replaces. */
final class Sessions {
    private final Cabinet cabinet;

    /** Knows the newest build's names, which hold on both sides of a hot swap because a swap changes no layout. */
    private ConditionCompiler conditions;

    private List<Breakpoint> breakpoints = List.of();
    private List<Watchpoint> watchpoints = List.of();
    private Session current;

    Sessions(Cabinet cabinet, ConditionCompiler conditions) {
        this.cabinet = cabinet;
        this.conditions = conditions;
        current = attach(cabinet.machine(), breakpoints);
    }

    Session current() {
        return current;
    }

    /** Applies only to sessions created later. */
    void setConditionCompiler(ConditionCompiler newest) {
        conditions = newest;
    }

    void setBreakpoints(List<Breakpoint> wanted) {
        breakpoints = List.copyOf(wanted);
        current.breakpoints.set(breakpoints);
    }

    void setWatchpoints(List<Watchpoint> wanted) {
        watchpoints = List.copyOf(wanted);
        current.watch(watchpoints);
    }

    /** A factory of sessions for a replay's machines. They stop at the current breakpoints, ignoring hit counts. */
    Function<Machine, Session> scouts() {
        List<Breakpoint> everyHit = breakpoints.stream()
                .map(point -> new Breakpoint(point.id(), point.site(), point.condition(), 0, point.job()))
                .toList();
        return machine -> attach(machine, everyHit);
    }

    /** Attaches a session if the machine has been replaced, and returns whether it was. */
    boolean followMachine() {
        Machine machine = cabinet.machine();
        if (machine.equals(current.machine)) {
            return false;
        }
        Breakpoints before = current.breakpoints;
        current = attach(machine, breakpoints);
        current.breakpoints.takeHitsFrom(before);
        return true;
    }

    /** Called after a seek. */
    void jumped() {
        followMachine();
        current.jumped();
        current.roster.jumped(cabinet.seeker());
    }

    private Session attach(Machine machine, List<Breakpoint> wanted) {
        Session fresh = new Session(machine, conditions);
        fresh.port.attach(fresh);
        fresh.breakpoints.set(wanted);
        fresh.watch(watchpoints);
        return fresh;
    }
}
