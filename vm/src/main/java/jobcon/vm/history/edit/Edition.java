package jobcon.vm.history.edit;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;

/**
 * One build of a game: its cartridge and the layout of its assets.
 *
 * @param assets empty for a cartridge that came without its source
 */
public record Edition(Cartridge cartridge, Optional<AssetLayout> assets) {
    public static Edition withoutSource(Cartridge cartridge) {
        return new Edition(cartridge, Optional.empty());
    }

    AssetLayout knownAssets() {
        return assets.orElse(AssetLayout.NONE);
    }
}
