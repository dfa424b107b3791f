package jobcon.assembler.output;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.Symbol;
import jobcon.spec.debuginfo.AssetLayout;
import jobcon.spec.debuginfo.LabelInfo;

/** Describes the data blocks, art and music of a laid-out program. */
public final class AssetLayoutBuilder {
    /** The labels of a section's maps. */
    private record Maps(List<Symbol.Label> labels) {
        static Maps in(List<PlacedItem> statements) {
            return new Maps(AssetLayoutBuilder.labels(statements)
                    .filter(label -> label.members().containsKey("width"))
                    .toList());
        }
    }

    private AssetLayoutBuilder() {}

    public static AssetLayout of(LaidOutProgram program) {
        AddressTable addresses = program.addresses();
        return new AssetLayout(
                program.dataRom().entrySet().stream()
                        .map(block -> block(block.getKey(), block.getValue(), addresses))
                        .toList(),
                program.expanded().sheets().stream()
                        .map(sheet -> new AssetLayout.Sheet(
                                sheet.name(), sheet.first(), sheet.count() * sheet.step(), sheet.palettes()))
                        .toList(),
                Stream.concat(program.rom().entrySet().stream(), program.dataRom().entrySet().stream())
                        .flatMap(
                                section -> program
                                        .memo(section.getKey())
                                        .get(Maps.class, () -> Maps.in(section.getValue()))
                                        .labels()
                                        .stream())
                        .map(label -> map(label, addresses))
                        .toList(),
                program.expanded().scores().stream()
                        .map(score -> new AssetLayout.Sound(score.name(), score.steps()))
                        .toList());
    }

    private static AssetLayout.DataBlock block(Section section, List<PlacedItem> statements, AddressTable addresses) {
        return new AssetLayout.DataBlock(
                Objects.requireNonNull(section.block).name(),
                addresses.startOf(section),
                addresses.lengthOf(section),
                labels(statements)
                        .map(label -> new LabelInfo(label.name(), addresses.of(label)))
                        .toList());
    }

    private static AssetLayout.TileMap map(Symbol.Label label, AddressTable addresses) {
        boolean inDataRom = label.section.inDataRom();
        int address = addresses.of(label) + (inDataRom ? addresses.startOf(label.section) : 0);
        return new AssetLayout.TileMap(
                label.name(),
                inDataRom,
                address,
                member(label, "width"),
                member(label, "height"),
                member(label, "base"));
    }

    private static int member(Symbol owner, String name) {
        return owner.members().get(name) instanceof Symbol.Computed member
                ? (int) member.value.applyAsLong(owner.site())
                : 0;
    }

    private static Stream<Symbol.Label> labels(List<PlacedItem> statements) {
        return statements.stream()
                .flatMap(placed -> placed.item() instanceof SectionItem.LabelDefinition mark
                        ? Stream.of(mark.label())
                        : Stream.empty());
    }
}
