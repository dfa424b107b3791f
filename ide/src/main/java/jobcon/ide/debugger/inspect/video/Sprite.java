package jobcon.ide.debugger.inspect.video;

import java.util.Optional;
import jobcon.ide.debugger.fields.Numbers;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.Video;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.JobView;

/** An entry of sprite RAM in one view. */
record Sprite(DebugView view, int entry) {
    int address() {
        return MemoryMap.SPRITES + entry * MemoryMap.SPRITE_SIZE;
    }

    /** Signed where the hardware reads it so. */
    int get(SpriteField field) {
        int value = Numbers.read(view, address() + field.offset(), field.size());
        boolean signed = field == SpriteField.X || field == SpriteField.Y || field == SpriteField.DEPTH;
        return signed ? Numbers.signed(value, field.size()) : value;
    }

    Stamp stamp() {
        return new Stamp(
                get(SpriteField.TILE) & Video.TILES - 1,
                get(SpriteField.PALETTE) & Video.PALETTES - 1,
                (get(SpriteField.FLIP) & Video.FLIP_X) != 0,
                (get(SpriteField.FLIP) & Video.FLIP_Y) != 0);
    }

    boolean used() {
        return stamp().tile() != 0;
    }

    int side() {
        return Math.max(Video.TILE_SIDE, Math.min(32, Integer.highestOneBit(get(SpriteField.SIZE))));
    }

    /** The job that owns this sprite, if any. */
    Optional<JobView> job() {
        int slot = Slots.RESIDENTS + entry;
        return Slots.hasSprite(slot)
                ? Optional.of(view.jobs().get(slot)).filter(job -> job.state() != SlotState.FREE)
                : Optional.empty();
    }
}
