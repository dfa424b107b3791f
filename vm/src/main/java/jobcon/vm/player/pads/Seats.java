package jobcon.vm.player.pads;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.PadInput;

/**
 * Assigns gamepads to players. A new gamepad gets the first free player number, and keeps it while others are plugged
 * in or out. Any thread may call it.
 */
public final class Seats {
    /** Receives gamepad events, on the polling thread. */
    public interface Listener {
        /** A brief notice, such as that a gamepad was plugged in or unplugged. */
        void notice(String text);

        /** The player has pressed something. */
        default void used(int player, Pad pad) {}

        /** Whether the notice for a new gamepad should name the coin button. */
        default boolean takesCoins() {
            return true;
        }
    }

    private final Map<Integer, Seat> seats = new HashMap<>();
    private final Listener listener;

    Seats(Listener listener) {
        this.listener = listener;
    }

    public synchronized Optional<Pad> padOf(int player) {
        return seat(player).map(Seat::pad);
    }

    public synchronized boolean holds(int player, PadControl control) {
        return (seat(player).map(Seat::held).orElse(0) & control.bit()) != 0;
    }

    /** Gives each player the other's gamepad. */
    public synchronized void swap() {
        stopChoosing();
        Optional<Seat> first = seat(1);
        Optional<Seat> second = seat(2);
        seats.clear();
        first.ifPresent(seat -> seats.put(2, seat));
        second.ifPresent(seat -> seats.put(1, seat));
    }

    /** Sends the player's next button press to the callback, on the polling thread, instead of the game. */
    public synchronized void choose(int player, Consumer<PadInput> chooser) {
        seat(player).ifPresent(seat -> seat.choose(chooser));
    }

    public synchronized void stopChoosing() {
        seats.values().forEach(seat -> seat.choose(null));
    }

    /** Adds the controls that are held on the gamepads, or were tapped since the last call. */
    synchronized FrameInput addTo(FrameInput keys) {
        int first = seat(1).map(Seat::sample).orElse(0);
        int second = seat(2).map(Seat::sample).orElse(0);
        return new FrameInput(
                keys.pad1() | first & ~PadButton.COIN,
                keys.pad2() | second & ~PadButton.COIN,
                keys.coin() || ((first | second) & PadButton.COIN) != 0,
                keys.dip(),
                keys.reset());
    }

    synchronized void update(List<Reading> readings, PadSettings settings) {
        for (int player : PadSettings.PLAYERS) {
            Optional<Pad> pad = padOf(player);
            if (pad.isPresent() && readings.stream().map(Reading::pad).noneMatch(pad.get()::equals)) {
                seats.remove(player);
                listener.notice("Player " + player + "'s gamepad was unplugged");
            }
        }
        for (Reading reading : readings) {
            playerWith(Optional.of(reading.pad()))
                    .or(() -> seatNewcomer(reading.pad(), settings))
                    .ifPresent(player -> {
                        if (seat(player).orElseThrow().update(reading, settings.of(player))) {
                            listener.used(player, reading.pad());
                        }
                    });
        }
    }

    private Optional<Integer> seatNewcomer(Pad pad, PadSettings settings) {
        Optional<Integer> free = playerWith(Optional.empty());
        free.ifPresent(player -> {
            seats.put(player, new Seat(pad));
            // Name the coin button, because no gamepad labels one.
            String coin = settings.of(player).inputsOf(PadControl.COIN, pad.kind()).stream()
                    .findFirst()
                    .filter(button -> listener.takesCoins())
                    .map(button -> ". " + pad.kind().nameOf(button) + " inserts a coin.")
                    .orElse("");
            listener.notice("Player " + player + ": " + pad.name() + coin);
        });
        return free;
    }

    private Optional<Integer> playerWith(Optional<Pad> pad) {
        return PadSettings.PLAYERS.stream()
                .filter(player -> padOf(player).equals(pad))
                .findFirst();
    }

    private Optional<Seat> seat(int player) {
        return Optional.ofNullable(seats.get(player));
    }
}
