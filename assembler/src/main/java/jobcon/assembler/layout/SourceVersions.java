package jobcon.assembler.layout;

import java.util.List;
import jobcon.assembler.source.SourceFile;

/** Tracks the files that a cached result took line numbers from. The result is stale once one of them has been edited. */
public final class SourceVersions {
    private SourceVersions() {}

    /** Adds a file to a list, unless it is among the last few. */
    public static void add(SourceFile file, List<SourceFile> files) {
        for (int i = files.size() - 1; i >= 0 && i >= files.size() - 8; i--) {
            if (files.get(i).equals(file)) {
                return;
            }
        }
        files.add(file);
    }

    public static boolean anySuperseded(List<SourceFile> files) {
        for (int i = 0; i < files.size(); i++) {
            if (files.get(i).isSuperseded()) {
                return true;
            }
        }
        return false;
    }
}
