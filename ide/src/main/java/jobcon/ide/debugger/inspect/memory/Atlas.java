package jobcon.ide.debugger.inspect.memory;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.inspect.parts.Layouts;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Video;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.JobView;

/** An index from addresses to named fields, built from the memory map and a cartridge's debug information. */
final class Atlas {
    private static final Type WORD = new Type.Scalar(Size.WORD);
    private static final Type STACK = new Type.Array(new Type.Scalar(Size.BYTE), MemoryMap.JOB_STACK_SIZE);

    private final DebugInfo debug;
    private final NavigableMap<Integer, Entry.Field> fields = new TreeMap<>();
    private final NavigableMap<Integer, String> landmarks = new TreeMap<>();

    Atlas(DebugInfo debug) {
        this.debug = debug;
        Type cells = new Type.Array(new Type.Array(WORD, Video.LAYER_COLUMNS), Video.LAYER_ROWS);
        Type palette = new Type.Array(WORD, Video.COLOURS_PER_PALETTE);
        add("LAYER0", MemoryMap.LAYER0, cells);
        add("LAYER1", MemoryMap.LAYER1, cells);
        add("JOB_SPS", MemoryMap.JOB_SPS, new Type.Array(WORD, Slots.COUNT));
        for (int entry = 0; entry < MemoryMap.SPRITE_COUNT; entry++) {
            add("sprite " + entry, MemoryMap.SPRITES + entry * MemoryMap.SPRITE_SIZE, Layouts.SPRITE);
        }
        for (int number = 0; number < Video.PALETTES; number++) {
            add("palette " + number, MemoryMap.PALETTES + number * MemoryMap.PALETTE_SIZE, palette);
        }
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            add("stack " + slot, Slots.stack(slot), STACK);
            if (Slots.hasSprite(slot)) {
                add(
                        "slot " + slot,
                        Slots.workArea(slot),
                        new Type.Struct("work area", MemoryMap.WORK_AREA_SIZE, List.of()));
            }
        }
        Layouts.IO_REGISTERS.forEach(register -> add(register.name(), register.address(), register.type()));
        debug.variables().forEach(variable -> add(variable.name(), variable.address(), variable.type()));
        debug.labels().forEach(label -> landmarks.put(label.address(), label.name()));
        debug.blocks().forEach(block -> landmarks.put(block.start(), block.name()));
    }

    /** The innermost field that contains an address. */
    Optional<Entry.Field> fieldAt(int address, DebugView view) {
        Optional<Entry.Field> outer =
                Optional.ofNullable(fields.floorEntry(address)).map(Map.Entry::getValue);
        if (Region.at(address) == Region.WORK_AREAS) {
            JobView job =
                    view.jobs().get(Slots.RESIDENTS + (address - MemoryMap.WORK_AREAS) / MemoryMap.WORK_AREA_SIZE);
            Optional<Entry.Field> typed = Layouts.workArea(job.kindName() + " " + job.slot(), view, job);
            outer = typed.isPresent() ? typed : outer;
        }
        return outer.filter(field -> field.holds(address)).map(field -> field.innermost(address));
    }

    /** The statement that made a byte of the ROM. */
    Optional<String> sourceAt(int address) {
        return debug.spanAt(address)
                .map(span -> span.origins().get(0))
                .map(line -> line.file() + ":" + line.line() + "  " + line.text());
    }

    /** The names that start in a range of addresses. */
    String namesIn(int from, int to) {
        return String.join(", ", landmarks.subMap(from, to).values());
    }

    private void add(String name, int address, Type type) {
        if (type.bytes() > 0) {
            fields.put(address, new Entry.Field(name, name, address, type));
            landmarks.put(address, name);
        }
    }
}
