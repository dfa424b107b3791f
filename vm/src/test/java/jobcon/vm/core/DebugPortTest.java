package jobcon.vm.core;

import static jobcon.vm.core.FrameInput.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SlotState;
import org.junit.jupiter.api.Test;

/** What a debugger sees of stacks and jobs, and what it can set. */
class DebugPortTest {
    private static final int WALKER = 16;

    private final Machine machine = new Machine(Programs.unproved("""
            .proc   helper
                    ret
            .end
            .proc   think, system
                    call    helper
                    ret
            .end
            .proc   rest
                    sleep   3
                    ret
            .end
            .job    walker, sprite, sprites = 2, id = 5
                    push.b  0
                    call    think
                    call    rest
                    exit
            .end
            .proc   frame
                    dispatch
                    wait
                    ret
            .end
            .main
                    spawn   walker
            @again: call    frame
                    jmp     @again
            .end
            """));
    private final DebugPort port = machine.debugPort();

    @Test
    void depthFollowsAJobOntoTheDispatchersStackAndBack() {
        stepTo("push.b 0");
        List<Integer> depths = new ArrayList<>();
        List<Integer> ownBytes = new ArrayList<>();

        while (machine.runningSlot() == WALKER) {
            depths.add(port.depth());
            ownBytes.add(port.stackBytes(WALKER));
            machine.step(NONE);
        }

        // Before push, call, enter, call, ret, ret, call and sleep.
        assertThat(depths).containsExactly(0, 1, 3, 3, 5, 3, 1, 3);
        assertThat(ownBytes).containsExactly(0, 1, 3, 3, 3, 3, 1, 3);
        assertThat(port.stackBytes(WALKER)).isEqualTo(5);
    }

    @Test
    void depthGrowsWithACallInMain() {
        int outside = port.depth();

        stepTo("dispatch");

        assertThat(port.depth()).isEqualTo(outside + 2);
    }

    @Test
    void aJobsChainEndsWhereItWillStartRunsOrWaits() {
        stepTo("dispatch");
        assertThat(statements(port.callStack(WALKER))).containsExactly("push.b 0");

        stepTo("ret");
        assertThat(statements(port.callStack(WALKER))).containsExactly("ret", "call helper", "call think");

        machine.runFrame(NONE);
        assertThat(statements(port.callStack(WALKER))).containsExactly("sleep 3", "call rest");
        assertThat(statements(port.callStack())).containsExactly("wait", "@again: call frame");
    }

    @Test
    void theCpuExecutesOrWaitsOrIsBetweenTurns() {
        stepTo("dispatch");
        assertThat(List.of(port.executing(), port.waiting())).containsExactly(true, false);

        machine.step(NONE);
        assertThat(List.of(port.executing(), port.waiting())).containsExactly(false, false);

        machine.runFrame(NONE);
        assertThat(List.of(port.executing(), port.waiting())).containsExactly(false, true);
    }

    @Test
    void aHeldSlotShowsItsOwner() {
        machine.runFrame(NONE);

        assertThat(port.sprites(WALKER)).isEqualTo(2);
        assertThat(machine.slot(WALKER)).isEqualTo(new SlotView(WALKER, SlotState.SLEEPING, WALKER, 5, 2));
        assertThat(machine.slot(17)).isEqualTo(new SlotView(17, SlotState.HELD, WALKER, 5, 2));
        assertThat(machine.slot(18)).isEqualTo(new SlotView(18, SlotState.FREE, JobSlots.NONE, 0, 0));
    }

    @Test
    void registersThePcAndMemoryCanBeSet() {
        port.setRegister(Register.D, 0x1234);
        port.setPc(0x1_6001);
        port.setByte(0x100, 0x56);

        assertThat(machine.register(Register.A)).isEqualTo(0x12);
        assertThat(machine.pc()).isEqualTo(0x6001);
        assertThat(machine.peek(0x100)).isEqualTo(0x56);
    }

    @Test
    void theWatchdogIsDueOnlyJustBeforeItResets() {
        Machine starving = new Machine(Programs.unproved(".main\n mov [WATCHDOG], 0\n@idle: jmp @idle\n.end"));
        for (int frame = 0; frame < 8; frame++) {
            assertThat(starving.debugPort().watchdogDue()).isEmpty();
            starving.runFrame(NONE);
        }

        FaultReport coming = starving.debugPort().watchdogDue().orElseThrow();

        assertThat(starving.runFrame(NONE)).isEqualTo(Outcome.WATCHDOG);
        assertThat(starving.watchdogReport()).contains(coming);
    }

    @Test
    void aStopAfterTheLastTurnFindsThePassOver() {
        stepTo("sleep 3");
        port.trap(machine.pc(), true);
        port.attach(new ExecutionProbe() {
            @Override
            public void after() {
                port.stop();
            }
        });

        assertThat(machine.runFrame(NONE)).isEqualTo(Outcome.STOPPED);

        assertThat(port.executing()).isTrue();
        assertThat(statements(port.callStack())).startsWith("wait");
    }

    private void stepTo(String statement) {
        while (!port.executing() || !statements(port.callStack()).get(0).equals(statement)) {
            assertThat(machine.step(NONE)).isEqualTo(Outcome.PAUSED);
        }
    }

    private static List<String> statements(List<FaultReport.CallFrame> chain) {
        return chain.stream().map(FaultReport.CallFrame::statement).toList();
    }
}
