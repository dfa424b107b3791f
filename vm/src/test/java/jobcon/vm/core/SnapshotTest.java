package jobcon.vm.core;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static jobcon.vm.core.FrameInput.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.cart.JobKind;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A snapshot as a value, and the states that no machine could have saved. */
class SnapshotTest {
    private final Cartridge cartridge = new Rom().add(Operation.WAIT).cartridge();

    @Test
    void itsHashIsFnv1a() {
        // The published values for these two texts.
        assertThat(new Snapshot(0, "a".getBytes(US_ASCII)).hashCode()).isEqualTo(0xE40C292C);
        assertThat(new Snapshot(0, "foobar".getBytes(US_ASCII)))
                .hasToString("snapshot BF9CF968")
                .extracting(Snapshot::size)
                .isEqualTo(6);
    }

    @Test
    void oneByteOfRamMakesAnotherState() {
        Machine machine = new Machine(cartridge);
        Snapshot before = machine.snapshot();

        machine.poke(0x5EFF, 1);

        assertThat(machine.snapshot()).isNotEqualTo(before);
        assertThat(machine.stateHash()).isEqualTo(machine.snapshot().hashCode()).isNotEqualTo(before.hashCode());
    }

    @Test
    void theCountOfInstructionsOutgrows32Bits() {
        StateStream out = StateStream.saving(0);
        out.counter(0x1234_8765_4321L);

        assertThat(StateStream.loading(out.saved()).counter(0)).isEqualTo(0x1234_8765_4321L);
    }

    @Test
    void aFaultAndItsKindSurvive() throws FormatException {
        Rom rom =
                new Rom().kind(0, 0).kind(0, 0).add(Operation.NOP).add(Operation.SPAWN_AT, Rom.value(1), Rom.value(16));
        Machine machine = new Machine(rom.cartridge());
        machine.runFrame(NONE);
        Machine restored = new Machine(rom.cartridge());

        Snapshot.fromBytes(machine.snapshot().toBytes(), restored);

        assertThat(restored.fault()).isEqualTo(machine.fault());
        assertThat(restored.fault().orElseThrow().detail()).startsWith("kind 1 is a resident");
    }

    @ParameterizedTest
    @CsvSource({"100", "24578", "25000"})
    void aStateThatIsCutShortIsRefused(int length) {
        assertRefused(Arrays.copyOf(stateOf(components()), length), "too few bytes");
    }

    @Test
    void aNumberPastItsRangeIsRefused() {
        MachineComponents components = components();
        components.clock.pending = 4;

        assertThatThrownBy(() -> stateOf(components)).hasMessage("a number out of range");
    }

    @Test
    void aTurnNeedsItsJob() {
        MachineComponents components = components();
        components.turn.begin(3, 0);

        assertThatThrownBy(() -> stateOf(components)).hasMessage("a turn without a job");
    }

    @Test
    void theTimersNextTickIsStillToCome() {
        MachineComponents components = components();
        components.io.write(IoRegister.TIMER.address(), 1);
        components.clock.cycle = 256;

        assertThatThrownBy(() -> stateOf(components)).hasMessage("a timer tick in the past");
    }

    /** A job lives in slots 78 and 79, and each row changes one entry of one of the table's lists. */
    @ParameterizedTest
    @CsvSource({
        "owners, 0, 0, slots that do not match their jobs",
        "widths, 78, 3, slots that do not match their jobs",
        "widths, 78, 0, slots that do not match their jobs",
        "jobs, 0, 2, slots that do not match their jobs",
        "queue, 5, 80, a number out of range"
    })
    void slotsMustMatchTheirJobs(String list, int index, int value, String flaw) {
        JobTable table = new JobTable();
        table.reset();
        table.add(78, 2, new JobKind(0, 0x6000, 2, 0));
        StateStream out = StateStream.saving(0);
        table.transfer(out);
        byte[] state = out.saved();
        int start = switch (list) {
            case "owners" -> 0;
            case "widths" -> JobSlots.COUNT;
            case "queue" -> state.length - 1 - JobSlots.COUNT;
            default -> state.length - 1;
        };

        state[start + index] = (byte) value;

        assertThatThrownBy(() -> new JobTable().transfer(StateStream.loading(state)))
                .hasMessage(flaw);
    }

    private MachineComponents components() {
        return new MachineComponents(cartridge, ImmutableBytes.EMPTY, JobSlots.POISON);
    }

    /** Saving checks what loading does. */
    private static byte[] stateOf(MachineComponents components) {
        StateStream stream = StateStream.saving(0);
        components.transfer(stream);
        return stream.saved();
    }

    private void assertRefused(byte[] state, String flaw) {
        byte[] file = new Snapshot(Snapshot.fingerprint(cartridge), state).toBytes();

        assertThatThrownBy(() -> Snapshot.fromBytes(file, new Machine(cartridge)))
                .hasMessage("it is damaged: the machine's state has " + flaw);
    }
}
