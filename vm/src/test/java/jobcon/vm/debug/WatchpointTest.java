package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.debug.model.Watchpoint.Access;
import org.junit.jupiter.api.Test;

class WatchpointTest {
    private final DebuggerFixture bench = new DebuggerFixture("""
            .var    score: word
            .var    row: byte[8]
            .var    spare: byte[8]
            .data   level
                    .byte   1, 2, 3, 4
            .end
            .job    spark, sprite
            .var    life: byte
                    mov     [me.life], 9            ; <life>
                    push    [me.life]               ; <push>
                    yield                           ; <yield>
                    pop     a                       ; <pop>
                    exit                            ; <exit>
            .end
            .interrupt vblank
                    reti                            ; <handler>
            .end
            .main
                    mov     [score], 0              ; <same>
                    mov.b   [score+1], 1            ; <half>
                    inc     [score]                 ; <inc>
                    fill    row, 7, 8               ; <fill>
                    copy    spare, row, 8           ; <copy>
                    load    row, level, 0, 4        ; <load>
                    spawn   spark                   ; <spawn>
            @frame: dispatch
                    wait
                    jmp     @frame
            .end
            """);

    @Test
    void tellsTheGuiltyLineAndBothValues() {
        watch("score", 0, 2, Access.WRITE);

        assertThat(stops(4)).isEqualTo("same half inc running");
        assertThat(messages())
                .containsExactly(
                        bench.fileAndLine("same") + " wrote score: 0 ($0000) → 0 ($0000).",
                        bench.fileAndLine("half") + " wrote score: 0 ($0000) → 256 ($0100).",
                        bench.fileAndLine("inc") + " wrote score: 256 ($0100) → 257 ($0101).");
    }

    @Test
    void aChangeIgnoresTheSameValueAndAReadIgnoresWrites() {
        watch("score", 0, 2, Access.CHANGE);
        assertThat(bench.resume()).isEqualTo("half");

        watch("", 0, 2, Access.READ);
        assertThat(stops(2)).isEqualTo("inc running");
        assertThat(messages()).last().asString().endsWith(" read $0000: 256 ($0100).");
    }

    @Test
    void seesBlockInstructions() {
        watch("row", 4, 1, Access.READ_OR_WRITE);

        assertThat(stops(4)).isEqualTo("fill copy load running");
        assertThat(messages()).last().asString().endsWith("wrote row: 7 ($07) → 3 ($03).");
    }

    @Test
    void seesTheJobControllerClearAWorkArea() {
        watch("", JobSlots.workArea(16), 1, Access.WRITE);

        assertThat(stops(4)).isEqualTo("spawn life exit running");
    }

    @Test
    void seesAJobsStack() {
        watch("stack", JobSlots.stack(16), MemoryMap.JOB_STACK_SIZE, Access.READ_OR_WRITE);

        assertThat(stops(7)).isEqualTo("spawn life push yield pop pop running");
        assertThat(messages().get(1)).startsWith("Starting a turn read stack+14: ");
    }

    @Test
    void seesAnInterruptsFrame() {
        watch("", MemoryMap.SYSTEM_STACK, MemoryMap.SYSTEM_STACK_SIZE, Access.WRITE);

        assertThat(bench.resume()).isEqualTo("handler");
        assertThat(bench.stop().message()).startsWith("Entering an interrupt wrote $5C");
    }

    @Test
    void aStepFromTheGuiltyLineEndsAtTheNext() {
        watch("score", 0, 2, Access.CHANGE);
        bench.resume();

        assertThat(bench.step(StepKind.OVER)).isEqualTo("inc");
        assertThat(bench.stop().reason()).isEqualTo(StopEvent.Reason.STEP);
    }

    @Test
    void anEditDoesNotSetItOff() {
        bench.at("fill", "");
        watch("score", 0, 2, Access.WRITE);
        bench.edit("score", 5);

        assertThat(bench.resume()).isEqualTo("running");
    }

    private void watch(String name, int address, int length, Access access) {
        bench.debugger.setWatchpoints(List.of(new Watchpoint(1, name, address, length, access)));
    }

    private String stops(int count) {
        StringBuilder marks = new StringBuilder();
        for (int i = 0; i < count; i++) {
            marks.append(' ').append(bench.resume());
        }
        return marks.substring(1);
    }

    private List<String> messages() {
        return bench.views.stream()
                .flatMap(view -> view.stop().stream())
                .map(StopEvent::message)
                .toList();
    }
}
