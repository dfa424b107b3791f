package jobcon.vm.history.edit;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;

/**
 * One build of a game: its cartridge and the layout of its assets.
 *
 * @param assets empty for a cartridge that came without its source
 */
public record GameBuild(Cartridge cartridge, Optional<AssetLayout> assets) {
    public static GameBuild withoutSource(Cartridge cartridge) {
        return new GameBuild(cartridge, Optional.empty());
    }

    AssetLayout knownAssets() {
        return assets.orElse(AssetLayout.NONE);
    }
}
