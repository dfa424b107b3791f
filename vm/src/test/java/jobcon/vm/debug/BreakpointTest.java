package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import org.junit.jupiter.api.Test;

class BreakpointTest {
    private final DebuggerFixture pond = new DebuggerFixture(Programs.POND);

    @Test
    void stopsBeforeTheLineInEveryJobThatReachesIt() {
        pond.breakAt("born");

        assertThat(pond.resume()).isEqualTo("born");
        assertThat(pond.stop().reason()).isEqualTo(StopEvent.Reason.BREAKPOINT);
        assertThat(pond.stop().slot()).isEqualTo(16);
        assertThat(pond.value("hp")).isZero();
        assertThat(pond.resume()).isEqualTo("born");
        assertThat(pond.stop().slot()).isEqualTo(17);
        assertThat(pond.resume()).isEqualTo("running");
        assertThat(status().hits()).isEqualTo(2);
    }

    @Test
    void stopsAtTheVeryFirstInstruction() {
        pond.breakAt("main");

        assertThat(pond.settle()).isEqualTo("main");
        assertThat(pond.view().cycle()).isZero();
    }

    @Test
    void aLineOfAMacroStopsInEachExpansion() {
        pond.breakAt("second");

        for (int slot : new int[] {16, 17, 18}) {
            assertThat(pond.resume()).isEqualTo("second");
            assertThat(pond.stop().slot()).isEqualTo(slot);
        }
        assertThat(status().addresses()).hasSize(2);
    }

    @Test
    void aMacroCallStopsOnceEvenIfTheMacroLoopsToItsStart() {
        pond.breakAt("count");

        for (int frame = 0; frame < 3; frame++) {
            assertThat(pond.resume()).isEqualTo("count");
            assertThat(pond.view().frame()).isEqualTo(frame);
            assertThat(pond.value("spins")).isEqualTo(3);
        }
    }

    @Test
    void theLoopsOwnLineStopsEachTimeRound() {
        pond.breakAt("again");

        for (int left = 3; left > 0; left--) {
            assertThat(pond.resume()).isEqualTo("again");
            assertThat(pond.value("spins")).isEqualTo(left);
        }
    }

    @Test
    void aLineWithNoCodeSlidesDownOrSaysThatItCannot() {
        pond.breakAt("blank");
        assertThat(pond.resume()).isEqualTo("twice");
        assertThat(status().site()).isEqualTo(pond.site("twice"));

        pond.breakAt("end");
        assertThat(status().problem()).contains("The program has no code at or below this line.");
        assertThat(pond.resume()).isEqualTo("running");
    }

    @Test
    void canBeSetAndRemovedWhileTheGameRuns() {
        pond.debugger.play(5);
        pond.breakAt("tick");
        assertThat(pond.settle()).isEqualTo("tick");
        assertThat(pond.view().frame()).isEqualTo(5);

        pond.debugger.setBreakpoints(List.of());
        assertThat(pond.resume()).isEqualTo("running");
    }

    @Test
    void aHitCountCountsOnlyHitsWhoseConditionHolds() {
        pond.breakAt("tick", "[ticks] >= 10", 3, "");

        pond.resume();
        assertThat(pond.value("ticks")).isEqualTo(12);
        pond.resume();
        assertThat(pond.value("ticks")).isEqualTo(13);
    }

    @Test
    void aJobIsAKindOrAnyOfItsSlots() {
        assertThat(pond.at("first", "17").stop().slot()).isEqualTo(17);
        assertThat(pond.at("first", "19").stop().slot()).isEqualTo(18);
        assertThat(pond.at("first", "bat").stop().slot()).isEqualTo(18);
        assertThat(pond.view().frame()).isEqualTo(1);
    }

    @Test
    void oneThatCannotWorkStopsAndSaysWhy() {
        pond.breakAt("born", "scroe", 0, "");
        pond.resume();
        assertThat(pond.stop().message())
                .isEqualTo("The breakpoint's condition cannot be read: nothing is called scroe.");

        pond.breakAt("born", "", 0, "80");
        assertThat(status().problem().orElseThrow()).contains("neither a kind of job nor a slot");

        pond.breakAt("tick", "1 / 0", 0, "");
        pond.resume();
        assertThat(pond.stop().message())
                .isEqualTo("The breakpoint's condition has no value here: this divides by zero.");
    }

    @Test
    void anAddressWorksWithNoSource() {
        int address = pond.at("call", "").stop().address();
        DebuggerFixture stripped = new DebuggerFixture("", pond.cartridge.stripped());
        stripped.debugger.setBreakpoints(List.of(
                new BreakpointSpec(1, new CodePosition.Address(address)),
                new BreakpointSpec(2, new CodePosition.Address(-1))));

        assertThat(stripped.settle()).isEqualTo("no source");
        assertThat(stripped.view().registers().pc()).isEqualTo(address);
        assertThat(stripped.view().breakpoints().get(1).problem()).isPresent();
        stripped.step(StepKind.OVER);
        assertThat(stripped.stop().address())
                .isEqualTo(pond.at("system", "").stop().address());
        assertThat(stripped.stop().slot()).isEqualTo(16);
    }

    @Test
    void brkStopsAtItsLineAndGoesOn() {
        DebuggerFixture bench = new DebuggerFixture("""
                .main
                        brk             ; <brk>
                @spin:  jmp     @spin   ; <spin>
                .end
                """);

        assertThat(bench.settle()).isEqualTo("brk");
        assertThat(bench.stop().reason()).isEqualTo(StopEvent.Reason.BRK);
        assertThat(bench.steps(StepKind.OVER, 2)).isEqualTo("spin spin");
        assertThat(bench.resume()).isEqualTo("running");
    }

    private BreakpointStatus status() {
        return pond.view().breakpoints().get(0);
    }
}
