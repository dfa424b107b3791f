package jobcon.spec.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jobcon.spec.isa.OperandSize;
import org.jspecify.annotations.Nullable;

/** A predefined symbol, available to every program without an include.
 * @param size the declared size of the data at this address, if the name is an address and its contents have one size
 * @param since the first revision of the machine in which it has a meaning */
public record BuiltinName(
        String name, int value, Kind kind, @Nullable OperandSize size, MachineRevision since, String help) {
    /** The table of the manual that lists the name. */
    public enum Kind {
        REGISTER,
        REGION,
        CONSTANT
    }

    public static final List<BuiltinName> ALL = table();

    private static List<BuiltinName> table() {
        List<BuiltinName> names = new ArrayList<>();
        for (IoRegister register : IoRegister.values()) {
            names.add(new BuiltinName(
                    register.name(),
                    register.address(),
                    Kind.REGISTER,
                    register.size(),
                    register.since(),
                    register.help()));
        }
        names.addAll(regions());
        names.addAll(constants());
        for (ConsoleButton button : ConsoleButton.values()) {
            names.add(constant(
                    "PAD_" + button, button.bit(), "The pad's " + button.name().toLowerCase(Locale.ROOT) + " button."));
        }
        for (Interrupt source : Interrupt.values()) {
            names.add(constant("IRQ_" + source, source.bit(), "A bit of IRQ_ENABLE."));
        }
        for (ResetCause cause : ResetCause.values()) {
            names.add(constant("CAUSE_" + cause, cause.ordinal(), "RESET_CAUSE: " + cause.help() + "."));
        }
        for (SlotState state : SlotState.values()) {
            names.add(constant("STATE_" + state, state.ordinal(), "JOB_STATE: " + state.help() + "."));
        }
        for (Waveform wave : Waveform.values()) {
            names.add(constant("WAVE_" + wave, wave.ordinal(), "VOICE_WAVE: " + wave.help() + "."));
        }
        return List.copyOf(names);
    }

    private static List<BuiltinName> regions() {
        return List.of(
                region("LAYER0", MemoryMap.LAYER0, OperandSize.WORD, "The cells of the back layer."),
                region("LAYER1", MemoryMap.LAYER1, OperandSize.WORD, "The cells of the front layer."),
                region("SPRITES", MemoryMap.SPRITES, null, "Sprite RAM."),
                region(
                        "FREE_SPRITES",
                        JobSlots.sprite(JobSlots.COUNT - 1) + MemoryMap.SPRITE_SIZE,
                        null,
                        "Entry 64 of sprite RAM: the first that no slot owns."),
                region("WORK_AREAS", MemoryMap.WORK_AREAS, null, "The work areas of slots 16 to 79."),
                region("JOB_STACKS", MemoryMap.JOB_STACKS, null, "The stacks of slots 0 to 79."),
                region("JOB_SPS", MemoryMap.JOB_SPS, OperandSize.WORD, "The saved stack pointers of slots 0 to 79."),
                region("PALETTES", MemoryMap.PALETTES, OperandSize.WORD, "The colours of the 16 palettes."),
                region("SYSTEM_STACK", MemoryMap.SYSTEM_STACK, null, "The lowest byte of the system stack."),
                region("SAVED", MemoryMap.SAVED, null, "The 256 bytes that are kept between runs."));
    }

    private static List<BuiltinName> constants() {
        return List.of(
                constant("SCREEN_WIDTH", VideoSpec.WIDTH, "The screen's width in pixels."),
                constant("SCREEN_HEIGHT", VideoSpec.HEIGHT, "The screen's height in pixels."),
                constant("LAYER_SIZE", MemoryMap.LAYER_SIZE, "The bytes in a layer."),
                constant("LAYER_ROW", VideoSpec.LAYER_COLUMNS * 2, "The bytes in a row of a layer."),
                constant("LAYER_HIDDEN", VideoSpec.LAYER_HIDDEN, "A layer's mode: it is not drawn."),
                constant(
                        "LAYER_LINE_SCROLL",
                        VideoSpec.LAYER_LINE_SCROLL,
                        "A layer's mode: it scrolls by its table of lines."),
                constant(
                        "LINE_FOLLOWS",
                        VideoSpec.LINE_FOLLOWS,
                        "In a table of lines: use the layer's own scroll register."),
                constant("CELL_TILE", VideoSpec.CELL_TILE, "The bits of a cell that hold its tile."),
                constant(
                        "CELL_PALETTE",
                        1 << VideoSpec.CELL_PALETTE_SHIFT,
                        "Multiply a palette by this to put it in a cell."),
                constant("CELL_FLIP_X", VideoSpec.CELL_FLIP_X, "Mirrors a cell left to right."),
                constant("CELL_FLIP_Y", VideoSpec.CELL_FLIP_Y, "Turns a cell upside down."),
                constant("PALETTE_SIZE", MemoryMap.PALETTE_SIZE, "The bytes in a palette."),
                new BuiltinName(
                        "PALETTE_OPAQUE",
                        VideoSpec.PALETTE_OPAQUE,
                        Kind.CONSTANT,
                        null,
                        MachineRevision.TWO,
                        "In colour 0 of a palette: the layers' cells show that colour."),
                constant("FLIP_X", VideoSpec.FLIP_X, "spr.flip: left to right."),
                constant("FLIP_Y", VideoSpec.FLIP_Y, "spr.flip: upside down."),
                constant("DEPTH_BACK", VideoSpec.DEPTH_BACK, "spr.depth: just behind layer 0."),
                constant("DEPTH_FRONT", VideoSpec.DEPTH_FRONT, "spr.depth: just in front of layer 1."),
                constant("WITH_LAYER0", VideoSpec.WITH_LAYER0, "spr.scroll: moves with layer 0."),
                constant("WITH_LAYER1", VideoSpec.WITH_LAYER1, "spr.scroll: moves with layer 1."),
                constant("VOICE_SIZE", SoundSpec.VOICE_SIZE, "The bytes from one voice's registers to the next one's."),
                constant("HZ", SoundSpec.PITCH_PER_HERTZ, "Multiply hertz by this for VOICE_PITCH."),
                constant("NO_SLOT", JobSlots.NONE, "No slot. In a, it starts a walk with next."));
    }

    private static BuiltinName region(String name, int address, @Nullable OperandSize size, String help) {
        return new BuiltinName(name, address, Kind.REGION, size, MachineRevision.ONE, help);
    }

    private static BuiltinName constant(String name, int value, String help) {
        return new BuiltinName(name, value, Kind.CONSTANT, null, MachineRevision.ONE, help);
    }
}
