package jobcon.ide.service.playtest;

import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.core.FaultCause;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.InputPlayback;

/**
 * An input that has been replayed from power-on, for the debugger to take over.
 *
 * @param found where the input's finding happened, if it has one and it did
 */
public record InputReplay(NamedInput input, InputPlayback playback, Optional<Occurrence> found) {
    /** @param moment just before the guilty instruction runs */
    public record Occurrence(Moment moment, Optional<SourceLine> line, String message) {}

    /** @param wanted called with the frame that the work has reached; returns false to cancel */
    public static Optional<InputReplay> of(Cartridge cartridge, NamedInput input, IntPredicate wanted) {
        return InputPlayback.of(cartridge, input.recording(), wanted)
                .map(playback -> new InputReplay(
                        input, playback, input.finding().flatMap(new FindingLocator(playback, wanted)::locate)));
    }

    /** The moment at which to stop. */
    public Moment focus() {
        return found.map(Occurrence::moment).orElseGet(playback::focus);
    }

    /** What came of the replay, for the user. */
    public String summary() {
        String replayed = "Replayed " + input.name();
        if (playback.failure().isPresent() && focus().equals(playback.focus())) {
            boolean watchdog = playback.failure().get().cause() == FaultCause.WATCHDOG;
            return String.format(
                    Locale.ROOT,
                    "%s. %s in frame %,d.",
                    replayed,
                    watchdog ? "The watchdog resets it" : "It faults",
                    playback.failure().get().frame());
        }
        return input.finding()
                .map(header -> found.isPresent()
                        ? replayed + " up to its " + header.noun() + "."
                        : replayed + " to its end. In this build, it causes no " + header.noun() + ".")
                .orElse(replayed + " to its end, with no fault.");
    }
}
