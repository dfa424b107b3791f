package jobcon.cli;

import java.net.URL;
import jobcon.spec.file.FileException;

/** Refuses the one place where Java runs a jar but cannot read its library, samples or manual. */
final class JarPlace {
    private JarPlace() {}

    static void check(URL classes) throws FileException {
        // In the address of a file inside a jar, the first !/ ends the jar's own.
        if (classes.getPath().endsWith(".jar") && classes.getPath().contains("!/")) {
            throw new FileException("jobcon: error: Java cannot read Jobcon's files under a folder whose name ends in !"
                    + "\n  help: rename that folder, or move Jobcon out of it");
        }
    }
}
