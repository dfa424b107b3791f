package jobcon.vm.history;

import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import jobcon.vm.engine.Moment;

/** A machine's full state at a moment, from which a replay can start. */
public record Keyframe(Moment moment, Cartridge cartridge, Snapshot snapshot) {
    public static Keyframe of(Machine machine) {
        return new Keyframe(Moment.of(machine), machine.cartridge(), machine.snapshot());
    }

    /** This keyframe with the next cartridge if it has the old cartridge; otherwise unchanged. */
    @SuppressWarnings("ReferenceEquality") // Builds are compared by identity.
    public Keyframe relabelled(Cartridge old, Cartridge next) {
        return cartridge == old ? new Keyframe(moment, next, snapshot) : this;
    }

    /** Restores this state on the given machine and returns it, or on a new machine if the cartridges differ. */
    @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost more than the restore.
    public Machine restoredOn(Machine machine) {
        Machine restored = machine.cartridge() == cartridge ? machine : new Machine(cartridge);
        restored.restore(snapshot);
        return restored;
    }
}
