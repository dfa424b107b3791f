package jobcon.vm.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import org.junit.jupiter.api.Test;

class DebugLogTest {
    @Test
    void linesThatWereHandedOutNeverChange() {
        Machine machine = new Machine(Assembler.assemble("""
                .main
                        mov     [DEBUG_OUT], 'a'
                        wait
                        mov     [DEBUG_OUT], 'b'
                        mov     [DEBUG_OUT], 10
                @idle:  jmp     @idle
                .end
                """).orThrow());
        DebugLog log = new DebugLog();
        log.record(machine);

        machine.runFrame(FrameInput.NONE);
        Moment halfway = Moment.of(machine);
        List<LogLine> open = log.lines(halfway);
        machine.runFrame(FrameInput.NONE);
        List<LogLine> ended = log.lines(Moment.of(machine));
        log.dropFuture(halfway);
        log.write('c', machine);

        assertThat(open).map(DebugLogTest::describe).containsExactly("a...");
        assertThat(ended).map(DebugLogTest::describe).containsExactly("ab");
        assertThat(log.lines(Moment.before(9))).map(DebugLogTest::describe).containsExactly("ac...");
    }

    private static String describe(LogLine line) {
        return line.text() + (line.ended() ? "" : "...");
    }
}
