package jobcon.ide.service.debug;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.JobSnapshot;

/** Describes sprites, work areas and I/O registers as typed fields. */
public final class HardwareFields {
    public static final DataType.Struct SPRITE = new DataType.Struct(
            "sprite",
            MemoryMap.SPRITE_SIZE,
            Stream.of(SpriteField.values())
                    .map(field -> new VariableInfo(
                            field.text(), field.offset(), new DataType.Scalar(field.size(), field.signed())))
                    .toList());

    /** A work area whose fields are not known. */
    public static final DataType RAW_WORK_AREA =
            new DataType.Array(new DataType.Scalar(OperandSize.BYTE), MemoryMap.WORK_AREA_SIZE);

    /** In address order, with a copy of each sound register for each voice. */
    public static final List<ValueNode.Field> IO_REGISTERS = Stream.of(IoRegister.values())
            .flatMap(register -> IntStream.range(0, register.copies()).mapToObj(voice -> copy(register, voice)))
            .sorted(Comparator.comparingInt(ValueNode.Field::address))
            .toList();

    private HardwareFields() {}

    /** A sprite job's work area as a named struct, if the debug information has its fields. */
    public static Optional<ValueNode.Field> workArea(String name, DebugSnapshot view, JobSnapshot job) {
        if (job.state() == SlotState.FREE || job.owner() != job.slot() || !JobSlots.hasSprite(job.slot())) {
            return Optional.empty();
        }
        return view.cartridge()
                .debugInfo()
                .kind(job.kind())
                .filter(kind -> !kind.fields().isEmpty())
                .map(kind -> new ValueNode.Field(
                        name,
                        name,
                        JobSlots.workArea(job.slot()),
                        new DataType.Struct(kind.name(), MemoryMap.WORK_AREA_SIZE, kind.fields())));
    }

    private static ValueNode.Field copy(IoRegister register, int voice) {
        String name = register.name() + (register.copies() > 1 ? " " + voice : "");
        return new ValueNode.Field(
                name, name, register.address() + voice * SoundSpec.VOICE_SIZE, new DataType.Scalar(register.size()));
    }
}
