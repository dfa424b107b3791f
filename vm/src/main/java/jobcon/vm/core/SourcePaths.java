package jobcon.vm.core;

import jobcon.spec.debuginfo.SourceLine;

/**
 * Maps a cartridge's source file names to the paths shown in reports. A cartridge stores only portable names, so the
 * code that loaded it supplies the real locations.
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
