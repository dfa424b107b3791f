package jobcon.cli;

import java.util.Objects;

/** Jobcon's version number. */
final class Version {
    private Version() {}

    /** Read from the jar's manifest, so unpackaged classes have no version. */
    static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
