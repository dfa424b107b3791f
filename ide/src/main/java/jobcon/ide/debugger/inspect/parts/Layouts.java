package jobcon.ide.debugger.inspect.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.ide.debugger.fields.Entry;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Sound;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.JobView;

/** Describes sprites, work areas and I/O registers as typed fields. */
public final class Layouts {
    public static final Type.Struct SPRITE = new Type.Struct(
            "sprite",
            MemoryMap.SPRITE_SIZE,
            Stream.of(SpriteField.values())
                    .map(field -> new Variable(field.text(), field.offset(), new Type.Scalar(field.size())))
                    .toList());

    /** In address order, with a copy of each sound register for each voice. */
    public static final List<Entry.Field> IO_REGISTERS = Stream.of(IoRegister.values())
            .flatMap(register -> IntStream.range(0, register.copies()).mapToObj(voice -> copy(register, voice)))
            .sorted(Comparator.comparingInt(Entry.Field::address))
            .toList();

    private Layouts() {}

    /** A sprite job's work area as a named struct, if the debug information has its fields. */
    public static Optional<Entry.Field> workArea(String name, DebugView view, JobView job) {
        if (job.state() == SlotState.FREE || job.owner() != job.slot() || !Slots.hasSprite(job.slot())) {
            return Optional.empty();
        }
        return view.cartridge()
                .debugInfo()
                .kind(job.kind())
                .filter(kind -> !kind.fields().isEmpty())
                .map(kind -> new Entry.Field(
                        name,
                        name,
                        Slots.workArea(job.slot()),
                        new Type.Struct(kind.name(), MemoryMap.WORK_AREA_SIZE, kind.fields())));
    }

    private static Entry.Field copy(IoRegister register, int voice) {
        String name = register.name() + (register.copies() > 1 ? " " + voice : "");
        return new Entry.Field(
                name, name, register.address() + voice * Sound.VOICE_SIZE, new Type.Scalar(register.size()));
    }
}
