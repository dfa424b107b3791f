package jobcon.vm.jit;

import jobcon.vm.core.TranslationPort;

/** The superclass of the generated classes. They have no state, so machines on any thread can share them. */
abstract class CompiledRegion {
    /**
     * Runs from the region's entry to one of its exits, and returns what is left of a budget of cycles. Runs nothing if the
     * budget is too small, or if the job lacks a sprite that the region uses.
     */
    abstract int run(TranslationPort port, int budget);
}
