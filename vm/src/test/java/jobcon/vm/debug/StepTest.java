package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import org.junit.jupiter.api.Test;

class StepTest {
    private static final String FATES = """
            .job    moth, sprite
                    sleep   2               ; <sleep>
                    exit                    ; <exit>
            .end
            .job    grub, sprite
                    call    hatch           ; <grub>
                    exit
            .end
            .proc   hatch
                    become  moth            ; <become>
            .end
            .job    toad, sprite
            @sit:   sleep   50              ; <sit>
                    jmp     @sit
            .end
            .job    heron, resident
                    sleep   5
                    kill    17              ; <kill>
                    spawn   toad, 17
                    sleep   20
                    mov     [RESET], 1
                    exit
            .end
            .main
                    spawn   moth            ; <main>
                    spawn   toad
                    spawn   grub
                    spawn   heron
            @frame: dispatch                ; <dispatch>
                    wait
                    jmp     @frame
            .end
            """;

    private final DebuggerFixture pond = new DebuggerFixture(Programs.POND);

    @Test
    void overRunsMacrosYieldsAndCallsWholeAndStaysWithItsJob() {
        pond.at("born", "17");

        assertThat(pond.steps(StepKind.OVER, 6)).isEqualTo("twice yield call system jump twice");
        assertThat(pond.stop().slot()).isEqualTo(17);
        assertThat(pond.view().frame()).isEqualTo(1 + 3);
    }

    @Test
    void intoEntersMacrosAndProcsAndStaysWithItsJob() {
        pond.at("twice", "17");

        assertThat(pond.steps(StepKind.INTO, 13))
                .isEqualTo("first second yield call rest nap rested system enter tally tallied leave jump");
        assertThat(pond.stop().slot()).isEqualTo(17);
    }

    @Test
    void outLeavesAMacroAProcASystemProcAHandlerAndATurn() {
        assertThat(pond.at("first", "17").step(StepKind.OUT)).isEqualTo("yield");
        assertThat(pond.at("rest", "17").step(StepKind.OUT)).isEqualTo("system");
        assertThat(pond.stop().slot()).isEqualTo(17);
        assertThat(pond.at("tallied", "").step(StepKind.OUT)).isEqualTo("jump");
        assertThat(pond.at("tick", "").step(StepKind.OUT)).isEqualTo("frame");
        pond.at("fly", "").step(StepKind.OUT);
        assertThat(pond.stop().line().orElseThrow().text()).isEqualTo("wait");

        assertThat(pond.step(StepKind.OUT)).isEqualTo("wait");
        assertThat(pond.refusals).containsExactly("Nothing has called this code, so there is nothing to step out of.");
    }

    @Test
    void aStepByInstructionGoesThroughAMacro() {
        assertThat(pond.at("twice", "").steps(StepKind.OVER_INSTRUCTION, 4)).isEqualTo("second yield call system");
    }

    @Test
    void inMainOverSkipsJobsAndHandlersAndIntoEntersTheFirstJob() {
        pond.at("dispatch", "");
        assertThat(pond.steps(StepKind.OVER, 3)).isEqualTo("wait frame dispatch");
        assertThat(pond.value("ticks")).isEqualTo(1);

        pond.step(StepKind.INTO);
        assertThat(pond.stop().slot()).isZero();
    }

    @Test
    void aPausedGameShowsWhereItWaitsAndStepsOnFromThere() {
        pond.debugger.play(3);
        pond.debugger.pause();

        assertThat(pond.settle()).isEqualTo("wait");
        assertThat(pond.step(StepKind.INTO)).isEqualTo("frame");
    }

    @Test
    void anotherJobAtTheSameBreakpointDoesNotTakeOverAStep() {
        pond.breakAt("yield");
        pond.resume();

        assertThat(pond.step(StepKind.OVER)).isEqualTo("call");
        assertThat(pond.stop().slot()).isEqualTo(16);
    }

    @Test
    void theJobsOwnBreakpointEndsAStep() {
        pond.at("call", "17").breakAt("rested");

        assertThat(pond.step(StepKind.OVER)).isEqualTo("rested");
        assertThat(pond.stop().slot()).isEqualTo(17);
    }

    @Test
    void toTheNextTurnOfTheRunningOrAChosenJob() {
        pond.at("rest", "16").debugger.stepToNextTurn(JobSlots.NONE);
        assertThat(pond.settle()).isEqualTo("rested");
        assertThat(pond.view().frame()).isEqualTo(4);
        assertThat(pond.stop().message()).isEqualTo("It is the turn of slime in slot 16.");

        pond.debugger.stepToNextTurn(19);
        pond.settle();
        assertThat(pond.stop().slot()).isEqualTo(18);
        assertThat(pond.view().frame()).isEqualTo(4);

        pond.debugger.stepToNextTurn(40);
        assertThat(pond.refusals).containsExactly("There is no job in slot 40.");
    }

    @Test
    void toTheCursorAndToTheNextFrame() {
        pond.debugger.runTo(pond.site("jump"));
        assertThat(pond.settle()).isEqualTo("jump");
        assertThat(pond.view().frame()).isEqualTo(4);

        for (int frame = 5; frame < 8; frame++) {
            assertThat(pond.step(StepKind.NEXT_FRAME)).isEqualTo("wait");
            assertThat(pond.view().frame()).isEqualTo(frame);
        }
    }

    @Test
    void saysSoWhenTheJobEnds() {
        DebuggerFixture fates = new DebuggerFixture(FATES).at("exit", "16");

        assertThat(fates.step(StepKind.OVER)).isEqualTo("exit");
        assertThat(fates.stop().reason()).isEqualTo(StopEvent.Reason.JOB_ENDED);
        assertThat(fates.stop().message())
                .isEqualTo("The job moth in slot 16 has ended at " + fates.fileAndLine("exit") + ".");
        fates.step(StepKind.OVER);
        assertThat(fates.stop().slot()).isEqualTo(18);
    }

    @Test
    void aNewJobInTheSameSlotIsNotTheOneThatWasKilled() {
        DebuggerFixture fates = new DebuggerFixture(FATES).at("sit", "");
        int serial = fates.view().jobs().get(17).serial();
        fates.debugger.stepToNextTurn(JobSlots.NONE);

        assertThat(fates.settle()).isEqualTo("kill");
        assertThat(fates.stop().message())
                .isEqualTo(
                        "The job toad in slot 17 was killed by heron in slot 0 at " + fates.fileAndLine("kill") + ".");
        assertThat(fates.at("sit", "17").view().jobs().get(17).serial()).isNotIn(0, serial);

        assertThat(fates.step(StepKind.OVER)).isEqualTo("main");
        assertThat(fates.stop().message()).isEqualTo("The machine was reset, which ends every job.");
    }

    @Test
    void becomeEndsAStepOverOrOutOfItsProc() {
        assertThat(new DebuggerFixture(FATES).at("grub", "").step(StepKind.OVER))
                .isEqualTo("sleep");
        assertThat(new DebuggerFixture(FATES).at("become", "").step(StepKind.OUT))
                .isEqualTo("sleep");
    }

    @Test
    void aTurnThatGoesOnInsideAMacroShowsTheMacrosLine() {
        DebuggerFixture bench = new DebuggerFixture("""
                .macro  idle
                @on:    yield
                        jmp     @on     ; <inside>
                .end
                .job    idler, resident
                        idle            ; <call>
                .end
                .main
                        spawn   idler
                @frame: dispatch
                        wait
                        jmp     @frame
                .end
                """);
        bench.at("call", "").debugger.stepToNextTurn(JobSlots.NONE);

        assertThat(bench.settle()).isEqualTo("inside");
    }

    @Test
    void overACallThatSwitchesThreadsStaysWithItsThread() {
        DebuggerFixture bench = new DebuggerFixture("""
                .include "std/monitor.asm"
                .var    first_stack: byte[64]
                .var    second_stack: byte[64]
                .var    rounds: byte
                .proc   polite
                @frame: call    give_way        ; <give>
                        inc     [rounds]        ; <back>
                        jmp     @frame
                .end
                .proc   greedy
                @spin:  jmp     @spin
                .end
                .main
                        start_thread 0, polite, first_stack
                        start_thread 1, greedy, second_stack
                @idle:  wait
                        jmp     @idle
                .end
                """);

        assertThat(bench.at("give", "").step(StepKind.OVER)).isEqualTo("back");
        assertThat(bench.value("rounds")).isZero();
    }

    @Test
    void aLongStepTakesRealFramesShowsThemAndCanBePaused() {
        pond.at("nap", "").debugger.step(StepKind.OVER);
        int pictures = pond.pictures;
        pond.debugger.play(2);

        assertThat(pond.view().stepping()).isTrue();
        assertThat(pond.pictures).isEqualTo(pictures + 2);
        pond.debugger.pause();
        assertThat(pond.stop().reason()).isEqualTo(StopEvent.Reason.PAUSE);
        assertThat(pond.resume()).isEqualTo("running");
    }
}
