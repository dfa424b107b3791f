package jobcon.cli;

import java.util.Objects;

/** Which release this is. */
final class Version {
    private Version() {}

    /** It comes from the jar's manifest, so loose classes have none. */
    static String number() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
