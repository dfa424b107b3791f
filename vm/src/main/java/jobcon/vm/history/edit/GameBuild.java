package jobcon.vm.history.edit;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;

/**
 * One build of a game: its cartridge and the layout of its assets.
 *
 * @param assets empty for a cartridge that came without its source
 * @param libraryVariables the addresses of the variables that belong to the standard library
 */
public record GameBuild(Cartridge cartridge, Optional<AssetLayout> assets, Set<Integer> libraryVariables) {
    public GameBuild(Cartridge cartridge, Optional<AssetLayout> assets) {
        this(cartridge, assets, Set.of());
    }

    public static GameBuild withoutSource(Cartridge cartridge) {
        return new GameBuild(cartridge, Optional.empty());
    }

    /** The variables that the game's own source declares. */
    List<VariableInfo> ownVariables() {
        return cartridge.debugInfo().variables().stream()
                .filter(variable -> !libraryVariables.contains(variable.address()))
                .toList();
    }

    /** The ids of the kinds of job that the standard library defines. */
    Set<Integer> libraryKinds() {
        DebugInfo info = cartridge.debugInfo();
        Set<String> names = info.blocks().stream()
                .filter(block -> block.kind() == CodeBlockInfo.Kind.JOB)
                .filter(block -> info.spanAt(block.start())
                        .filter(StatementSpan::isLibrary)
                        .isPresent())
                .map(CodeBlockInfo::name)
                .collect(Collectors.toSet());
        return info.kinds().stream()
                .filter(kind -> names.contains(kind.name()))
                .map(JobKindInfo::id)
                .collect(Collectors.toSet());
    }

    AssetLayout knownAssets() {
        return assets.orElse(AssetLayout.NONE);
    }
}
