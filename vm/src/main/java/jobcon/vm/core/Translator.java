package jobcon.vm.core;

/** Translates hot cartridge code into something faster. The core finds one as a service, and interprets if there is none. */
public interface Translator {
    /** The translations for one machine, which translate a block once it has been entered {@code threshold} times. */
    Translations attach(TranslationPort port, int threshold);
}
