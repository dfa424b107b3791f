package jobcon.vm.player.pads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jobcon.spec.machine.Button;
import jobcon.vm.core.FrameInput;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.PadInput;
import jobcon.vm.pad.Stick;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private static final Pad RED = new Pad(1, "Red", PadKind.XBOX);
    private static final Pad GREEN = new Pad(2, "Green", PadKind.NINTENDO);
    private static final Pad BLUE = new Pad(3, "Blue", PadKind.OTHER);

    private final List<String> notices = new ArrayList<>();
    private final Seats seats = new Seats(notices::add);
    private PadSettings settings = PadSettings.DEFAULT;

    @Test
    void aPadKeepsItsSeatAndAThirdWaitsForOne() {
        read(holding(RED), holding(GREEN), holding(BLUE, PadButton.SOUTH));
        assertThat(sample()).isEqualTo(FrameInput.NONE);

        read(holding(GREEN), holding(BLUE, PadButton.SOUTH));
        assertThat(sample()).isEqualTo(new FrameInput(Button.A.bit(), 0, false, 0, false));
        assertThat(notices)
                .containsExactly(
                        "Player 1: Red. LB inserts a coin.",
                        "Player 2: Green. L inserts a coin.",
                        "Player 1's gamepad was unplugged",
                        "Player 1: Blue. L1 inserts a coin.");
    }

    @Test
    void aLonePadCanBeHandedToTheSecondPlayer() {
        read(holding(RED));
        seats.swap();
        read(holding(RED, PadButton.START));
        assertThat(sample()).isEqualTo(new FrameInput(0, Button.START.bit(), false, 0, false));
    }

    @Test
    void aTapBetweenTwoFramesIsHeldForOne() {
        read(holding(RED, PadButton.LEFT_SHOULDER));
        read(holding(RED));
        assertThat(sample()).isEqualTo(new FrameInput(0, 0, true, 0, false));
        assertThat(sample()).isEqualTo(FrameInput.NONE);
    }

    @Test
    void padsAddToTheKeyboard() {
        read(holding(RED, PadButton.SOUTH));
        assertThat(seats.addTo(new FrameInput(Button.UP.bit(), Button.B.bit(), true, 5, true)))
                .isEqualTo(new FrameInput(Button.UP.bit() | Button.A.bit(), Button.B.bit(), true, 5, true));
    }

    @Test
    void aFourWayStickThatTurnsWithinAFrameGivesNoDiagonal() {
        settings = settings.with(1, PadMap.DEFAULT.with(Stick.FOUR_WAY));
        read(new Reading(RED, Set.of(), 1, 0));
        read(new Reading(RED, Set.of(), 0.6, -0.8));
        assertThat(sample().pad1()).isEqualTo(Button.UP.bit());
    }

    @Test
    void aChosenButtonIsANewPressAndDoesNotReachTheGame() {
        List<PadInput> chosen = new ArrayList<>();
        read(holding(RED, PadButton.SOUTH));
        seats.choose(1, chosen::add);
        read(holding(RED, PadButton.SOUTH));
        read(holding(RED, PadButton.SOUTH, PadButton.NORTH));
        read(holding(RED, PadButton.SOUTH, PadButton.NORTH));
        assertThat(sample().pad1()).isEqualTo(Button.A.bit());

        read(holding(RED));
        read(holding(RED, PadButton.NORTH));
        assertThat(sample().pad1()).isEqualTo(Button.Y.bit());
        assertThat(chosen).containsExactly(PadButton.NORTH);
    }

    private static Reading holding(Pad pad, PadButton... buttons) {
        return new Reading(pad, Set.copyOf(List.of(buttons)), 0, 0);
    }

    private void read(Reading... readings) {
        seats.update(List.of(readings), settings);
    }

    private FrameInput sample() {
        return seats.addTo(FrameInput.NONE);
    }
}
