package jobcon.ide.debugger;

import java.util.Optional;
import jobcon.assembler.SymbolIndex;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.debug.Names;

/**
 * What is in the machine.
 *
 * @param symbols empty for a cartridge that was opened without its source
 */
public record LoadedGame(Cartridge cartridge, Optional<SymbolIndex> symbols, Names names) {}
