package jobcon.druaga;

import jobcon.samples.NamedPlace;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.core.Machine;

/** A sprite job. What it reads is live, so it follows the game. */
record Actor(Machine machine, int slot, JobKindInfo kind) {
    String name() {
        return kind.name();
    }

    /** Whether its slot still holds a job of its kind. */
    boolean alive() {
        return machine.slot(slot).owner() == slot && machine.slot(slot).kind() == kind.id();
    }

    int value(String field) {
        return place(field).read(machine);
    }

    Actor set(String field, int value) {
        place(field).write(machine, value);
        return this;
    }

    int sprite(SpriteField field) {
        return (short) (machine.peekWord(JobSlots.sprite(slot) + field.offset())
                & field.size().mask());
    }

    int x() {
        return sprite(SpriteField.X);
    }

    int y() {
        return sprite(SpriteField.Y);
    }

    Cell cell() {
        return Cell.nearest(x(), y());
    }

    Way facing() {
        return Way.of(value("facing"));
    }

    boolean visible() {
        return sprite(SpriteField.TILE) != 0 && sprite(SpriteField.HIDDEN) == 0;
    }

    Actor moveTo(int x, int y) {
        new NamedPlace(JobSlots.sprite(slot) + SpriteField.X.offset(), SpriteField.X.size()).write(machine, x);
        new NamedPlace(JobSlots.sprite(slot) + SpriteField.Y.offset(), SpriteField.Y.size()).write(machine, y);
        return this;
    }

    private NamedPlace place(String field) {
        NamedPlace offset = Names.field(kind, field);
        return new NamedPlace(JobSlots.workArea(slot) + offset.address(), offset.size());
    }
}
