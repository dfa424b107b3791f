package jobcon.vm.jit;

import jobcon.vm.core.TranslationPort;
import jobcon.vm.core.Translations;
import jobcon.vm.core.Translator;

/** The service that the core finds on the JVM. */
public final class BytecodeTranslator implements Translator {
    @Override
    public Translations attach(TranslationPort port, int threshold) {
        return new RegionTable(port, RegionCache.of(port.cartridge(), port.detail), threshold);
    }
}
