package jobcon.ide.service.playtest.search;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.MemoryView;
import jobcon.vm.core.SlotView;
import jobcon.vm.core.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * The sprite that answers the pad.
 *
 * @param ofJob whether it belongs to a job, whose slot may vary
 * @param id the job's kind, or else the sprite's index
 * @param scrolls whether it stays put on the screen while layer 0 scrolls
 */
record Avatar(boolean ofJob, int id, boolean scrolls) {
    static final int ABSENT = -1;

    private static final int TRIAL_FRAMES = 12;
    private static final int JOB_SPRITES = JobSlots.COUNT - JobSlots.RESIDENTS;
    /** A sprite that differs by more pixels than this between two trials has jumped, or is another sprite. */
    private static final int MAX_TRAVEL = 16 * TRIAL_FRAMES;

    /** Where each visible sprite is after a trial. */
    private record Trial(Map<Avatar, Place> places, Place scroll) {}

    private record Place(int x, int y) {}

    /** Holds each direction in turn from one state, and returns the sprite that follows best. */
    static Optional<Avatar> find(Machine machine, Snapshot start, int dip) {
        Trial left = trial(machine, start, Controls.ofDip(dip) | Controls.LEFT);
        Trial right = trial(machine, start, Controls.ofDip(dip) | Controls.RIGHT);
        Trial up = trial(machine, start, Controls.ofDip(dip) | Controls.UP);
        Trial down = trial(machine, start, Controls.ofDip(dip) | Controls.DOWN);
        Avatar best = null;
        int bestTravel = 0;
        for (Avatar sprite : left.places().keySet()) {
            int travel = travel(left.places().get(sprite), right.places().get(sprite), Place::x)
                    + travel(up.places().get(sprite), down.places().get(sprite), Place::y);
            if (travel > bestTravel) {
                best = sprite;
                bestTravel = travel;
            }
        }
        if (best == null
                && travel(left.scroll(), right.scroll(), Place::x) + travel(up.scroll(), down.scroll(), Place::y) > 0) {
            return left.places().keySet().stream().findFirst().map(sprite -> new Avatar(sprite.ofJob, sprite.id, true));
        }
        return Optional.ofNullable(best);
    }

    /** The index of the sprite, or {@link #ABSENT}. */
    int locate(Machine machine, JobCensus jobs) {
        if (!ofJob) {
            return field(machine, id, SpriteField.TILE) == 0 ? ABSENT : id;
        }
        int slot = jobs.firstSlot(id);
        return JobSlots.hasSprite(slot) ? slot - JobSlots.RESIDENTS : ABSENT;
    }

    int x(Machine machine, int sprite) {
        return field(machine, sprite, SpriteField.X)
                + (scrolls ? machine.memory().register(IoRegister.LAYER0_X) : 0);
    }

    int y(Machine machine, int sprite) {
        return field(machine, sprite, SpriteField.Y)
                + (scrolls ? machine.memory().register(IoRegister.LAYER0_Y) : 0);
    }

    private static int travel(@Nullable Place from, @Nullable Place to, ToIntFunction<Place> axis) {
        int travel = from == null || to == null ? 0 : (short) (axis.applyAsInt(to) - axis.applyAsInt(from));
        return Math.abs(travel) > MAX_TRAVEL ? 0 : travel;
    }

    private static Trial trial(Machine machine, Snapshot start, int controls) {
        machine.restore(start);
        FrameInput input = Controls.unpack(controls);
        for (int frame = 0; frame < TRIAL_FRAMES; frame++) {
            machine.runFrame(input);
        }
        Map<Avatar, Place> places = new LinkedHashMap<>();
        for (int sprite = 0; sprite < MemoryMap.SPRITE_COUNT; sprite++) {
            if (field(machine, sprite, SpriteField.TILE) != 0) {
                SlotView slot = sprite < JOB_SPRITES ? machine.slot(JobSlots.RESIDENTS + sprite) : null;
                boolean ofJob = slot != null && slot.owner() != JobSlots.NONE;
                Avatar avatar = new Avatar(ofJob, slot != null && ofJob ? slot.kind() : sprite, false);
                places.putIfAbsent(avatar, new Place(avatar.x(machine, sprite), avatar.y(machine, sprite)));
            }
        }
        MemoryView memory = machine.memory();
        return new Trial(places, new Place(memory.register(IoRegister.LAYER0_X), memory.register(IoRegister.LAYER0_Y)));
    }

    private static int field(Machine machine, int sprite, SpriteField field) {
        return (short) machine.memory().ramWordAt(MemoryMap.SPRITES + sprite * MemoryMap.SPRITE_SIZE + field.offset());
    }
}
