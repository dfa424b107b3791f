package jobcon.ide.service.debug;

import java.util.Optional;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.RegisterSet;
import jobcon.spec.isa.Register;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ValueLocation;

/**
 * The registers and flags that the proofs mark as lost on the line of a stop.
 *
 * @param set empty if the game runs, or has no source there
 */
public record LostRegisters(Optional<RegisterSet> set) {
    public static LostRegisters at(DebugSnapshot view, DebugModel model) {
        return new LostRegisters(view.stop().flatMap(stop -> model.game()).flatMap(LoadedGame::symbols).stream()
                .flatMap(symbols -> symbols.lines().stream())
                .filter(line -> line.address() == view.registers().pc())
                .map(LineFacts::lost)
                .findFirst());
    }

    public boolean includes(ValueLocation location) {
        if (location instanceof ValueLocation.InRegister held) {
            return held.register() == Register.D ? has(Register.A) || has(Register.B) : has(held.register());
        }
        return location instanceof ValueLocation.InFlag held
                && includesFlag(held.flag().bit());
    }

    public boolean includesFlag(int bit) {
        return set.stream().flatMap(lost -> lost.flags().stream()).anyMatch(flag -> flag.bit() == bit);
    }

    private boolean has(Register register) {
        return set.filter(lost -> lost.registers().contains(register)).isPresent();
    }
}
