package jobcon.vm.core;

import jobcon.spec.debuginfo.SourceLine;

/**
 * Gives the paths by which reports name source files. A cartridge has only names that are the same on every computer,
 * so whoever loaded it says where the files are.
 */
@FunctionalInterface
public interface SourcePaths {
    /** The cartridge's own names. */
    SourcePaths AS_RECORDED = file -> file;

    /** @param file as in {@link SourceLine} */
    String pathOf(String file);

    /** In the form {@code file:line}. */
    default String locate(SourceLine line) {
        return pathOf(line.file()) + ":" + line.line();
    }
}
