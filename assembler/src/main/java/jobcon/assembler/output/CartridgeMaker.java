package jobcon.assembler.output;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.debuginfo.Label;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.machine.MemoryMap;

/** Builds the cartridge of a laid-out program, with its debug information. */
public final class CartridgeMaker {
    private final LaidOut program;
    private final Path folder;
    private final Map<SourceFile, String> fileNames = new HashMap<>();

    public CartridgeMaker(LaidOut program, Path main) {
        this.program = program;
        folder = main.toAbsolutePath().normalize().resolveSibling("");
    }

    public Cartridge make(Graphics graphics, boolean strip) {
        ExpandedProgram expanded = program.expanded();
        Program code = new Program(
                image(program.rom(), MemoryMap.ROM, program.romBytes()),
                entry(Symbol.BlockName.Kind.MAIN, "main"),
                entry(Symbol.BlockName.Kind.INTERRUPT, "vblank"),
                entry(Symbol.BlockName.Kind.INTERRUPT, "timer"),
                expanded.order(),
                List.copyOf(program.kinds().values()));
        Bytes dataRom = image(program.dataRom(), 0, program.dataRomBytes());
        return new Cartridge(
                expanded.title(),
                expanded.saveId(),
                code,
                graphics,
                dataRom,
                program.revision(),
                savedVariables(),
                expanded.controls(),
                strip ? DebugInfo.NONE : debugInfo());
    }

    private List<Variable> savedVariables() {
        return program.variables().stream()
                .filter(variable -> variable.address() >= MemoryMap.SAVED)
                .toList();
    }

    private Bytes image(Map<Section, List<Placed>> sections, int base, int length) {
        byte[] image = new byte[length];
        sections.forEach((section, statements) -> {
            int shift = (section.inDataRom() ? program.addresses().startOf(section) : 0) - base;
            statements.forEach(placed -> placed.bytes().copyTo(image, placed.address() + shift));
        });
        return Bytes.of(image);
    }

    private int entry(Symbol.BlockName.Kind kind, String name) {
        return program.blocks().stream()
                .filter(block -> block.kind == kind && block.name().equals(name))
                .map(block -> program.addresses().startOf(block.section))
                .findFirst()
                .orElse(Program.NO_HANDLER);
    }

    private DebugInfo debugInfo() {
        List<Span> spans = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        for (List<Placed> section : program.rom().values()) {
            for (Placed placed : section) {
                if (placed.bytes().length() > 0) {
                    List<SourceLine> origins = origins(placed.item().site().origin());
                    spans.add(new Span(placed.address(), placed.bytes().length(), placed.decoded() != null, origins));
                } else if (placed.item() instanceof Item.Mark mark
                        && !mark.label().name().startsWith("@")
                        && placed.address() < MemoryMap.SIZE) {
                    labels.add(new Label(mark.label().name(), placed.address()));
                }
            }
        }
        List<KindInfo> kinds = program.kinds().keySet().stream()
                .map(job -> new KindInfo(
                        program.addresses().kindIdOf(job),
                        job.name(),
                        program.workArea(job).type().fields()))
                .toList();
        List<Block> blocks = program.blocks().stream().map(this::block).toList();
        return new DebugInfo(spans, blocks, labels, program.variables(), kinds);
    }

    private Block block(Symbol.BlockName block) {
        Block.Kind kind = switch (block.kind) {
            case MAIN -> Block.Kind.MAIN;
            case INTERRUPT -> Block.Kind.INTERRUPT;
            case SPRITE_JOB, RESIDENT_JOB -> Block.Kind.JOB;
            default -> Block.Kind.PROC;
        };
        return new Block(
                block.name(),
                kind,
                program.addresses().startOf(block.section),
                program.addresses().endOf(block.section));
    }

    private List<SourceLine> origins(Origin origin) {
        List<SourceLine> lines = new ArrayList<>(List.of(line(origin)));
        for (Origin.Cause cause : origin.causes()) {
            if (cause.kind() == Origin.Cause.Kind.MACRO) {
                lines.add(line(cause.site().origin()));
            }
        }
        return lines;
    }

    private SourceLine line(Origin origin) {
        return new SourceLine(
                fileNames.computeIfAbsent(origin.file(), this::portableName), origin.line(), origin.code());
    }

    /** A file's name as the cartridge keeps it: the same on every machine. */
    private String portableName(SourceFile file) {
        if (file.isLibrary()) {
            return file.toString();
        }
        Path path = file.path().toAbsolutePath().normalize();
        // A file on another drive has no relative path.
        Path relative = Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path.getFileName();
        List<String> parts = new ArrayList<>();
        relative.forEach(part -> parts.add(part.toString()));
        String name = Normalizer.normalize(String.join("/", parts), Normalizer.Form.NFC);
        return name.startsWith("std/") ? "./" + name : name;
    }
}
