package jobcon.cli;

import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.OptionalInt;
import jobcon.vm.core.Machine;

/**
 * How a run ended.
 *
 * @param faulted whether a fault or a watchdog reset ended the run
 * @param exitValue what the program wrote to DEBUG_EXIT
 * @param savedDataLost whether a run in a window failed to write its saved data; a headless run throws instead
 */
record RunResult(Machine machine, boolean faulted, OptionalInt exitValue, Duration elapsed, boolean savedDataLost) {
    ExitStatus status() {
        if (savedDataLost) {
            return ExitStatus.BAD_INPUT;
        }
        return faulted ? ExitStatus.FAULT : exitValue.orElse(0) != 0 ? ExitStatus.DEBUG_EXIT : ExitStatus.SUCCESS;
    }

    String stats() {
        return String.join(
                "\n",
                "frames: " + machine.frame(),
                "instructions: " + machine.instructions(),
                "cycles: " + machine.cycles(),
                String.format(Locale.ROOT, "seconds: %.3f", elapsed.toNanos() / 1e9),
                "state: " + HexFormat.of().toHexDigits(machine.stateHash()));
    }
}
