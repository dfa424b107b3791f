package jobcon.ide.service.playtest.search;

import java.util.List;
import java.util.function.ToIntFunction;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;

/**
 * A game's {@code .progress} and {@code .position} hints. Each reads a machine between two frames, on any thread.
 *
 * @param progress greater is further, and the first counts most
 * @param position different values are different places
 */
public record Hints(List<ToIntFunction<Machine>> progress, List<ToIntFunction<Machine>> position) {
    public static Hints of(Cartridge cartridge) {
        return new Hints(List.of(), List.of());
    }
}
