package jobcon.assembler.output;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.Symbol;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.DebugStatement;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.LabelInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MemoryMap;

public final class CartridgeBuilder {
    private final LaidOutProgram program;
    private final SourceLineTable lines;

    public CartridgeBuilder(LaidOutProgram program, Path main) {
        this.program = program;
        lines = new SourceLineTable(program, main);
    }

    public Cartridge make(CartridgeGraphics graphics, boolean strip) {
        ExpandedProgram expanded = program.expanded();
        CartridgeProgram code = new CartridgeProgram(
                image(program.rom(), MemoryMap.ROM, program.romBytes()),
                entry(Symbol.BlockSymbol.Kind.MAIN, "main"),
                entry(Symbol.BlockSymbol.Kind.INTERRUPT, "vblank"),
                entry(Symbol.BlockSymbol.Kind.INTERRUPT, "timer"),
                expanded.order(),
                List.copyOf(program.kinds().values()));
        ImmutableBytes dataRom = image(program.dataRom(), 0, program.dataRomBytes());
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

    private List<VariableInfo> savedVariables() {
        return program.variables().stream()
                .filter(variable -> variable.address() >= MemoryMap.SAVED)
                .toList();
    }

    private ImmutableBytes image(Map<Section, List<PlacedItem>> sections, int base, int length) {
        byte[] image = new byte[length];
        sections.forEach((section, statements) -> {
            int shift = (section.inDataRom() ? program.addresses().startOf(section) : 0) - base;
            for (int i = 0; i < statements.size(); i++) {
                PlacedItem placed = statements.get(i);
                placed.bytes().copyTo(image, placed.address() + shift);
            }
        });
        return ImmutableBytes.of(image);
    }

    private int entry(Symbol.BlockSymbol.Kind kind, String name) {
        for (Section section : program.rom().keySet()) {
            if (section.block != null
                    && section.block.kind == kind
                    && section.block.name().equals(name)) {
                return program.addresses().startOf(section);
            }
        }
        return CartridgeProgram.NO_HANDLER;
    }

    private DebugInfo debugInfo() {
        List<StatementSpan> spans = new ArrayList<>();
        List<LabelInfo> labels = new ArrayList<>();
        List<DebugStatement> statements = new ArrayList<>();
        for (Map.Entry<Section, List<PlacedItem>> section : program.rom().entrySet()) {
            List<PlacedItem> items = section.getValue();
            List<List<SourceLine>> origins = lines.of(section.getKey());
            for (int i = 0; i < items.size(); i++) {
                PlacedItem placed = items.get(i);
                if (placed.debug() != null) {
                    statements.add(placed.debug().statement());
                }
                if (placed.bytes().length() > 0) {
                    spans.add(new StatementSpan(
                            placed.address(), placed.bytes().length(), placed.decoded() != null, origins.get(i)));
                } else if (placed.item() instanceof SectionItem.LabelDefinition mark
                        && !mark.label().name().startsWith("@")
                        && placed.address() < MemoryMap.SIZE) {
                    labels.add(new LabelInfo(mark.label().name(), placed.address()));
                }
            }
        }
        List<JobKindInfo> kinds = program.kinds().keySet().stream()
                .map(job -> new JobKindInfo(
                        program.addresses().kindIdOf(job),
                        job.name(),
                        program.workArea(job).type().fields()))
                .toList();
        List<CodeBlockInfo> blocks = program.blocks().stream().map(this::block).toList();
        return new DebugInfo(
                spans,
                blocks,
                labels,
                program.variables(),
                kinds,
                statements,
                Optional.of(BoundsInfoBuilder.build(program)),
                SymbolIndexer.constants(program),
                program.hints());
    }

    private CodeBlockInfo block(Symbol.BlockSymbol block) {
        CodeBlockInfo.Kind kind = switch (block.kind) {
            case MAIN, TEST -> CodeBlockInfo.Kind.MAIN;
            case INTERRUPT -> CodeBlockInfo.Kind.INTERRUPT;
            case SPRITE_JOB, RESIDENT_JOB -> CodeBlockInfo.Kind.JOB;
            default -> CodeBlockInfo.Kind.PROC;
        };
        return new CodeBlockInfo(
                block.name(),
                kind,
                program.addresses().startOf(block.section),
                program.addresses().endOf(block.section));
    }
}
