package jobcon.spec.cart;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineRevision;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes the {@code .cart} container. A decoded cartridge is validated, and safe to run. */
public final class CartridgeFormat {
    private static final BinaryFileHeader ENVELOPE = new BinaryFileHeader("JOBCART", "a Jobcon cartridge", 1);
    private static final int TAG_BYTES = 4;
    private static final int REQUIRED = 1;

    private enum Section {
        INFO(true),
        CODE(true),
        TILE(true),
        DATA(true),
        MACH(true),
        SIZE(true),
        SAVE(false),
        CTRL(false),
        DBUG(false),
        LOGS(false),
        BNDS(false),
        CNST(false),
        HINT(false);

        private final boolean required;

        Section(boolean required) {
            this.required = required;
        }
    }

    private CartridgeFormat() {}

    public static boolean hasMagic(byte[] file) {
        return ENVELOPE.hasMagic(file);
    }

    public static byte[] encode(Cartridge cartridge) {
        ByteWriter out = new ByteWriter();
        section(out, Section.INFO, new ByteWriter().text(cartridge.title()).text(cartridge.saveId()));
        section(out, Section.CODE, write(cartridge.program()));
        section(out, Section.TILE, write(cartridge.graphics()));
        section(out, Section.DATA, new ByteWriter().blob(cartridge.dataRom().toArray()));
        if (cartridge.revision() != MachineRevision.ONE) {
            section(out, Section.MACH, new ByteWriter().u16(cartridge.revision().number()));
        }
        if (!cartridge.graphics().pictures().isEmpty()) {
            section(
                    out,
                    Section.SIZE,
                    PictureSizesSection.write(cartridge.graphics().pictures()));
        }
        if (!cartridge.savedVariables().isEmpty()) {
            section(out, Section.SAVE, DebugInfoWriter.writeSavedVariables(cartridge.savedVariables()));
        }
        if (!cartridge.controls().isEmpty()) {
            section(out, Section.CTRL, write(cartridge.controls()));
        }
        if (!cartridge.debugInfo().equals(DebugInfo.NONE)) {
            section(out, Section.DBUG, DebugInfoWriter.write(cartridge.debugInfo()));
        }
        if (!cartridge.debugInfo().statements().isEmpty()) {
            section(
                    out,
                    Section.LOGS,
                    DebugStatementFormat.write(cartridge.debugInfo().statements()));
        }
        cartridge.debugInfo().bounds().ifPresent(info -> section(out, Section.BNDS, BoundsSection.write(info)));
        if (!cartridge.debugInfo().constants().isEmpty()) {
            section(
                    out,
                    Section.CNST,
                    ConstantsSection.write(cartridge.debugInfo().constants()));
        }
        if (!cartridge.debugInfo().hints().isEmpty()) {
            section(out, Section.HINT, HintsSection.write(cartridge.debugInfo().hints()));
        }
        return ENVELOPE.wrap(out.toArray());
    }

    public static Cartridge decode(byte[] file) throws FormatException {
        Map<String, ByteReader> sections = sections(ENVELOPE.unwrap(file));
        ByteReader machine = sections.get(Section.MACH.name());
        MachineRevision revision = machine == null ? MachineRevision.ONE : revision(machine);
        ByteReader info = take(sections, Section.INFO);
        ByteReader saved = sections.get(Section.SAVE.name());
        ByteReader controls = sections.get(Section.CTRL.name());

        return new Cartridge(
                name(info),
                name(info),
                program(take(sections, Section.CODE)),
                withPictures(graphics(take(sections, Section.TILE)), sections.get(Section.SIZE.name()), revision),
                dataRom(take(sections, Section.DATA)),
                revision,
                saved == null ? List.of() : DebugInfoReader.readSavedVariables(saved),
                controls == null ? List.of() : controls(controls),
                debugInfo(sections));
    }

    private static DebugInfo debugInfo(Map<String, ByteReader> sections) throws FormatException {
        ByteReader debug = sections.get(Section.DBUG.name());
        ByteReader statements = sections.get(Section.LOGS.name());
        DebugInfo info = debug == null ? DebugInfo.NONE : DebugInfoReader.read(debug);
        ByteReader bounds = sections.get(Section.BNDS.name());
        if (bounds != null && !info.equals(DebugInfo.NONE)) {
            info = info.withBounds(BoundsSection.read(bounds));
        }
        ByteReader constants = sections.get(Section.CNST.name());
        if (constants != null && !info.equals(DebugInfo.NONE)) {
            info = info.withConstants(ConstantsSection.read(constants));
        }
        ByteReader hints = sections.get(Section.HINT.name());
        if (hints != null && !info.equals(DebugInfo.NONE)) {
            info = info.withHints(HintsSection.read(hints));
        }
        return statements == null ? info : info.withStatements(DebugStatementFormat.read(statements));
    }

    private static void section(ByteWriter out, Section section, ByteWriter contents) {
        out.raw(section.name().getBytes(US_ASCII))
                .u8(section.required ? REQUIRED : 0)
                .blob(contents.toArray());
    }

    private static Map<String, ByteReader> sections(ByteReader in) throws FormatException {
        Map<String, ByteReader> sections = new HashMap<>();
        while (!in.atEnd()) {
            String tag = new String(in.raw(TAG_BYTES), US_ASCII);
            in.require(tag.chars().allMatch(letter -> letter > ' ' && letter <= '~'), "a section with no name");
            boolean required = (in.u8() & REQUIRED) != 0;
            ByteReader contents = new ByteReader(in.blob(), "section " + tag);
            if (List.of(Section.values()).stream()
                    .anyMatch(known -> known.name().equals(tag))) {
                in.require(sections.put(tag, contents) == null, "a second section " + tag);
            } else if (required) {
                throw new FormatException("it needs a newer Jobcon: this one does not know section " + tag);
            }
        }
        return sections;
    }

    private static ByteReader take(Map<String, ByteReader> sections, Section section) throws FormatException {
        ByteReader contents = sections.get(section.name());
        if (contents == null) {
            throw new FormatException("it is damaged: section " + section + " is missing");
        }
        return contents;
    }

    private static MachineRevision revision(ByteReader in) throws FormatException {
        int number = in.u16();
        in.require(number > 0, "revision 0 of the machine");
        if (number > MachineRevision.LATEST.number()) {
            throw new FormatException("it needs a newer Jobcon: it is for revision " + number
                    + " of the machine, and this one goes up to " + MachineRevision.LATEST.number());
        }
        return MachineRevision.numbered(number);
    }

    private static String name(ByteReader in) throws FormatException {
        String name = in.text();
        in.require(name.codePointCount(0, name.length()) <= Cartridge.MAX_NAME_LENGTH, "a name that is too long");
        return name;
    }

    private static ByteWriter write(List<NamedControl> controls) {
        ByteWriter out = new ByteWriter();
        return out.list(
                controls, named -> out.u16(named.controls()).u8(named.player()).text(named.label()));
    }

    private static List<NamedControl> controls(ByteReader in) throws FormatException {
        List<NamedControl> controls = in.list(() -> new NamedControl(in.u16(), in.u8(), name(in)));
        in.require(controls.size() <= NamedControl.MAX_COUNT, "too many controls");
        for (NamedControl named : controls) {
            in.require(
                    named.controls() != 0 && (named.controls() & ~NamedControl.ALL_CONTROLS) == 0,
                    "an unknown control");
            in.require(named.player() <= 2, "an unknown player");
        }
        return controls;
    }

    private static ByteWriter write(CartridgeProgram program) {
        ByteWriter out = new ByteWriter().blob(program.rom().toArray());
        out.u16(program.main())
                .u16(program.vblankHandler())
                .u16(program.timerHandler())
                .u8(program.order().ordinal());
        return out.list(
                program.kinds(),
                kind -> out.u8(kind.id()).u16(kind.entry()).u8(kind.sprites()).u8(kind.group()));
    }

    private static CartridgeProgram program(ByteReader in) throws FormatException {
        byte[] rom = in.blob();
        in.require(rom.length <= MemoryMap.ROM_SIZE, "more than 40 KiB of ROM");
        CartridgeProgram program = new CartridgeProgram(
                ImmutableBytes.of(rom),
                in.u16(),
                in.u16(),
                in.u16(),
                in.entry(List.of(JobOrder.values()), in.u8(), "job order"),
                in.list(() -> new JobKind(in.u8(), in.u16(), in.u8(), in.u8())));
        in.require(program.main() >= MemoryMap.ROM, "a start address outside ROM");
        for (int handler : List.of(program.vblankHandler(), program.timerHandler())) {
            in.require(handler == CartridgeProgram.NO_HANDLER || handler >= MemoryMap.ROM, "a handler outside ROM");
        }
        int lastId = -1;
        for (JobKind kind : program.kinds()) {
            in.require(kind.id() > lastId, "kinds out of order");
            in.require(kind.entry() >= MemoryMap.ROM, "a job outside ROM");
            in.require(kind.sprites() <= JobSlots.MAX_SPRITES_PER_JOB, "a kind with too many sprites");
            lastId = kind.id();
        }
        return program;
    }

    private static ByteWriter write(CartridgeGraphics graphics) {
        ByteWriter out = new ByteWriter();
        out.list(graphics.tiles(), run -> out.u16(run.first()).blob(run.pixels().toArray()));
        return out.list(graphics.palettes(), palette -> palette.colours().forEach(out.u8(palette.number())::u16));
    }

    private static CartridgeGraphics graphics(ByteReader in) throws FormatException {
        CartridgeGraphics graphics = new CartridgeGraphics(
                in.list(() -> new CartridgeGraphics.TileRun(in.u16(), ImmutableBytes.of(in.blob()))),
                in.list(() -> palette(in)),
                List.of());
        int freeTile = 0;
        for (CartridgeGraphics.TileRun run : graphics.tiles()) {
            in.require(run.first() >= freeTile, "tiles out of order");
            in.require(run.pixels().length() % VideoSpec.TILE_BYTES == 0, "part of a tile");
            freeTile = run.end();
            in.require(freeTile <= VideoSpec.TILES, "too many tiles");
        }
        int lastPalette = -1;
        for (CartridgeGraphics.Palette palette : graphics.palettes()) {
            in.require(palette.number() > lastPalette && palette.number() < VideoSpec.PALETTES, "a bad palette number");
            lastPalette = palette.number();
        }
        return graphics;
    }

    private static CartridgeGraphics withPictures(
            CartridgeGraphics graphics, @Nullable ByteReader in, MachineRevision revision) throws FormatException {
        if (in == null) {
            return graphics;
        }
        in.require(revision.includes(MachineRevision.TWO), "picture sizes for revision 1 of the machine");
        return new CartridgeGraphics(
                graphics.tiles(), graphics.palettes(), PictureSizesSection.read(in, graphics.tiles()));
    }

    private static CartridgeGraphics.Palette palette(ByteReader in) throws FormatException {
        int number = in.u8();
        List<Integer> colours = new ArrayList<>();
        while (colours.size() < VideoSpec.COLOURS_PER_PALETTE) {
            colours.add(in.u16());
        }
        in.require(colours.stream().allMatch(colour -> colour <= VideoSpec.colour(0xFFFFFF)), "a colour of 16 bits");
        return new CartridgeGraphics.Palette(number, colours);
    }

    private static ImmutableBytes dataRom(ByteReader in) throws FormatException {
        byte[] data = in.blob();
        in.require(data.length <= MemoryMap.DATA_ROM_SIZE, "more than 1 MiB");
        return ImmutableBytes.of(data);
    }
}
