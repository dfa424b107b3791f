package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.isa.Operation;
import org.junit.jupiter.api.Test;

/** States in which each field is in its range, but from which the next snapshot could not be taken. */
class ForgedSnapshotTest {
    private static final int HEADER_BYTES = 26;
    private static final int FAULT_TIME_AND_KIND = 9;

    private final Cartridge stuck = stuck();
    private final Machine machine = new Machine(stuck);

    @Test
    void aJobThatIsStuckMustHaveFaulted() {
        runUntilTheFault();
        byte[] state = state();
        int detail = machine.fault().orElseThrow().detail().length();
        int flagCauseAndLength = 3;
        int faulted = state.length - FAULT_TIME_AND_KIND - detail - flagCauseAndLength;
        assertThat(state[faulted]).isOne();
        state[faulted] = 0;
        assertRefused(Arrays.copyOf(state, faulted + 1), "a stuck job but no fault");
    }

    @Test
    void theTextOfAFaultMustBeText() {
        runUntilTheFault();
        byte[] state = state();
        state[state.length - FAULT_TIME_AND_KIND - 1] = (byte) 0xFF;
        assertRefused(state, "a text that is not UTF-8");
    }

    private void runUntilTheFault() {
        for (int frame = 0; frame <= 60; frame++) {
            machine.runFrame(FrameInput.NONE);
        }
        assertThat(machine.fault().map(FaultReport::cause)).contains(FaultCause.STUCK_JOB);
    }

    private byte[] state() {
        byte[] file = machine.snapshot().toBytes();
        return Arrays.copyOfRange(file, HEADER_BYTES, file.length);
    }

    private void assertRefused(byte[] state, String flaw) {
        byte[] file = new Snapshot(Snapshot.fingerprint(stuck), state).toBytes();
        assertThatThrownBy(() -> Snapshot.fromBytes(file, new Machine(stuck)))
                .isInstanceOf(FormatException.class)
                .hasMessageEndingWith(flaw);
    }

    private static Cartridge stuck() {
        Rom rom = new Rom().add(Operation.SPAWN, Rom.value(0)).add(Operation.DISPATCH);
        return rom.kind(0, 0).add(Operation.JMP, Rom.value(rom.here())).cartridge();
    }
}
