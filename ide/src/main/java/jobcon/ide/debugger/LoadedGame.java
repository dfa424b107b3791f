package jobcon.ide.debugger;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.service.debug.expression.Names;
import jobcon.ide.workspace.Build;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.history.edit.Edition;

/** A cartridge that is ready to debug, with its build and symbols if it has a source. */
public final class LoadedGame {
    private final Cartridge cartridge;
    private final Optional<Build> build;
    private final Names names;
    private final Edition edition;
    private final Map<String, OptionalInt> bounds = new HashMap<>();

    private LoadedGame(Cartridge cartridge, Optional<Build> build) {
        this.cartridge = cartridge;
        this.build = build;
        edition = new Edition(cartridge, build.map(made -> made.assembly().assetLayout()));
        names = symbols()
                .<Names>map(index -> new SymbolNames(index, cartridge.debugInfo()))
                .orElse(Names.NONE);
    }

    /** Empty if the build failed. */
    public static Optional<LoadedGame> of(Build build) {
        return build.cartridge().map(cartridge -> new LoadedGame(cartridge, Optional.of(build)));
    }

    public static LoadedGame withoutSource(Cartridge cartridge) {
        return new LoadedGame(cartridge, Optional.empty());
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    /** Empty for a cartridge that was opened without its source. */
    public Optional<Build> build() {
        return build;
    }

    public Optional<SymbolIndex> symbols() {
        return build.map(Build::symbols);
    }

    Edition edition() {
        return edition;
    }

    public Names names() {
        return names;
    }

    /** The most bytes of its stack that a job of this kind can use, if that is proved. */
    public OptionalInt provedStack(String kind) {
        return bounds.computeIfAbsent(
                kind,
                name -> symbols()
                        .flatMap(index -> index.block(name))
                        .map(facts -> facts.stack())
                        .orElse(OptionalInt.empty()));
    }

    /** Whether the two cartridges are equal apart from their debug information. */
    public boolean playsLike(LoadedGame other) {
        return cartridge.stripped().equals(other.cartridge.stripped());
    }
}
