package jobcon.assembler.dis;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.debuginfo.Label;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.isa.Encoder;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Mode;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Role;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;

/** Makes up cartridges, with awkward names and with debug information that need not be true. */
final class RandomCartridge {
    private static final List<String> NAMES = List.of(
            "hero",
            "hero",
            "x",
            "SP",
            "group",
            "timer",
            "PAD1",
            "next",
            "lo",
            "job_1",
            "proc_6000",
            "a b",
            "@in",
            "",
            "main",
            "byte",
            "slot",
            "count",
            "größe",
            "p.q",
            "9lives",
            "spr1");
    private static final List<String> TITLES = List.of("", "Plain", "\"; \\ \n\t\0 é\u00A0 \uD83D\uDE00 \u2028");

    private final Random random;
    private final List<Integer> starts = new ArrayList<>();

    RandomCartridge(long seed) {
        random = new Random(seed);
    }

    /** Legal instructions that refer to one another, now and then in a long encoding, and some tables. */
    Cartridge program() {
        int count = 1 + random.nextInt(200);
        long shape = random.nextLong();
        byte[] rom = {};
        // Each round aims at the addresses of the round before, so most references come to hit.
        for (int round = 0; round < 4; round++) {
            List<Integer> known = round == 0 ? List.of(MemoryMap.ROM) : List.copyOf(starts);
            rom = code(new Random(shape), count, known);
        }
        return around(rom, () -> starts.get(random.nextInt(starts.size())));
    }

    Cartridge noise() {
        byte[] rom = bytes(1 + random.nextInt(2000));
        IntSupplier anywhere = () -> MemoryMap.ROM + random.nextInt(rom.length + 1);
        IntStream.generate(anywhere).limit(100).forEach(starts::add);
        return around(rom, anywhere);
    }

    byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private byte[] code(Random shape, int count, List<Integer> known) {
        IntSupplier place = () -> known.get(shape.nextInt(count) % known.size());
        List<Operand.Table> tables = new ArrayList<>();
        ByteArrayOutputStream rom = new ByteArrayOutputStream();
        for (int i = 0; i < 3; i++) {
            tables.add(new Operand.Table(MemoryMap.ROM + rom.size(), 1 + shape.nextInt(10)));
            for (int entry = 0; entry < tables.get(i).entries(); entry++) {
                int address = place.getAsInt();
                rom.writeBytes(new byte[] {(byte) address, (byte) (address >> 8)});
            }
        }
        starts.clear();
        while (starts.size() < count) {
            Operation operation = pick(shape, List.of(Operation.values()));
            List<Operand> operands = new ArrayList<>();
            for (Role role : operation.roles()) {
                operands.add(role == Role.TABLE ? pick(shape, tables) : operand(shape, role, place));
            }
            Instruction instruction = new Instruction(operation, pick(shape, List.of(Size.values())), operands);
            Encoder.Form form = shape.nextInt(20) == 0 ? Encoder.Form.LONGEST : Encoder.Form.SHORTEST;
            if (instruction.legal()) {
                starts.add(MemoryMap.ROM + rom.size());
                rom.writeBytes(Encoder.encode(instruction, MemoryMap.ROM + rom.size(), form));
            }
        }
        return rom.toByteArray();
    }

    private static Operand operand(Random shape, Role role, IntSupplier place) {
        if (role == Role.TARGET) {
            return new Operand.Value(place.getAsInt());
        }
        Mode mode = pick(shape, Mode.ALL);
        int span = mode.greatest() - mode.least() + 1;
        boolean inRom = span == MemoryMap.SIZE && shape.nextBoolean();
        return mode.operand().apply(inRom ? place.getAsInt() : mode.least() + shape.nextInt(span));
    }

    private Cartridge around(byte[] rom, IntSupplier entry) {
        List<JobKind> kinds = new ArrayList<>();
        for (int id = random.nextInt(3); id < 256; id += 1 + random.nextInt(random.nextBoolean() ? 3 : 200)) {
            kinds.add(new JobKind(id, entry.getAsInt(), random.nextInt(17) * random.nextInt(2), random.nextInt(256)));
        }
        Program program = new Program(
                Bytes.of(rom),
                entry.getAsInt(),
                random.nextBoolean() ? entry.getAsInt() : Program.NO_HANDLER,
                random.nextBoolean() ? entry.getAsInt() : Program.NO_HANDLER,
                pick(random, List.of(JobOrder.values())),
                kinds);
        Bytes data = Bytes.of(bytes(random.nextInt(2) * random.nextInt(300)));
        return new Cartridge(
                pick(random, TITLES), pick(random, TITLES), program, graphics(), data, debugInfo(kinds, entry));
    }

    private Graphics graphics() {
        List<Graphics.TileRun> tiles = new ArrayList<>();
        for (int first = random.nextInt(200); first < 4080; first += 13 + random.nextInt(6000)) {
            tiles.add(new Graphics.TileRun(first, Bytes.of(bytes(32 * (1 + random.nextInt(12))))));
        }
        List<Graphics.Palette> palettes = new ArrayList<>();
        for (int number = random.nextInt(3); number < 16; number += 1 + random.nextInt(12)) {
            List<Integer> colours = IntStream.generate(() -> random.nextInt(2) * random.nextInt(0x8000))
                    .limit(16)
                    .boxed()
                    .toList();
            palettes.add(new Graphics.Palette(number, colours));
        }
        return new Graphics(tiles, palettes);
    }

    private DebugInfo debugInfo(List<JobKind> kinds, IntSupplier place) {
        List<Span> spans = new ArrayList<>();
        for (int start : starts.stream().sorted().distinct().toList()) {
            spans.add(new Span(start, 2, random.nextInt(10) > 0, List.of(new SourceLine("main.asm", 1, ".word p"))));
        }
        List<Block> blocks = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        List<Variable> variables = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            int start = place.getAsInt();
            blocks.add(new Block(name(), Block.Kind.PROC, start, start + 1));
            labels.add(new Label(name(), place.getAsInt() + random.nextInt(2)));
            variables.add(new Variable(name(), 200 * i, new Type.Array(new Type.Scalar(Size.WORD), 90)));
        }
        List<KindInfo> infos = new ArrayList<>();
        for (JobKind kind : kinds) {
            List<Variable> fields = List.of(
                    new Variable(name(), 0, new Type.Scalar(Size.WORD)),
                    new Variable(name(), 2, new Type.Array(new Type.Scalar(Size.BYTE), 20)));
            infos.add(new KindInfo(kind.id(), name(), fields));
        }
        return new DebugInfo(spans, blocks, labels, variables, infos);
    }

    private String name() {
        return pick(random, NAMES);
    }

    private static <T> T pick(Random from, List<T> choices) {
        return choices.get(from.nextInt(choices.size()));
    }
}
