package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.vm.core.Machine;

/**
 * A game's {@code .progress} and {@code .position} hints. Each reads a machine between two frames, on any thread.
 * A hint with no value, as when its job is not alive, reads {@link Integer#MIN_VALUE}.
 *
 * @param progress greater is further, and the first counts most
 * @param position different values are different places
 */
public record Hints(List<ToIntFunction<Machine>> progress, List<ToIntFunction<Machine>> position) {
    public static Hints of(Cartridge cartridge) {
        List<ToIntFunction<Machine>> progress = new ArrayList<>();
        List<ToIntFunction<Machine>> position = new ArrayList<>();
        for (PlaytestHint hint : cartridge.debugInfo().hints()) {
            if (hint.role() == PlaytestHint.Role.PROGRESS) {
                int index = progress.size();
                progress.add(machine -> saturated(machine.hints().progress(index)));
            } else {
                int index = position.size();
                position.add(machine -> saturated(machine.hints().position(index)));
            }
        }
        return new Hints(List.copyOf(progress), List.copyOf(position));
    }

    private static int saturated(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }
}
