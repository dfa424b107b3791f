package jobcon.vm.history;

import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;

/** A whole machine at a moment: a place from which a replay can start. */
public record Keyframe(Moment moment, Cartridge cartridge, Snapshot snapshot) {
    public static Keyframe of(Machine machine) {
        return new Keyframe(Moment.of(machine), machine.cartridge(), machine.snapshot());
    }

    /** The same state with the next build, if it has the old one. */
    @SuppressWarnings("ReferenceEquality") // A build is known by its very cartridge.
    public Keyframe relabelled(Cartridge old, Cartridge next) {
        return cartridge == old ? new Keyframe(moment, next, snapshot) : this;
    }

    /** Puts a machine in this state. Gives that machine, or a new one if it has another cartridge. */
    @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost more than the restore.
    public Machine restoredOn(Machine machine) {
        Machine restored = machine.cartridge() == cartridge ? machine : new Machine(cartridge);
        restored.restore(snapshot);
        return restored;
    }
}
