package jobcon.cli;

import java.net.URL;
import jobcon.spec.file.FileException;

/** Refuses to run from under a folder whose name ends in "!", where Java cannot read the jar's library, samples or manual. */
final class JarLocationCheck {
    private JarLocationCheck() {}

    static void check(URL classes) throws FileException {
        // In a jar: URL, the first !/ ends the path of the jar.
        if (classes.getPath().endsWith(".jar") && classes.getPath().contains("!/")) {
            throw new FileException("jobcon: error: Java cannot read Jobcon's files under a folder whose name ends in !"
                    + "\n  help: rename that folder, or move Jobcon out of it");
        }
    }
}
