package jobcon.ide.service.language;

import java.util.List;
import jobcon.ide.workspace.Place;

/** The result of a rename request. */
public sealed interface Rename {
    /** Each of the places holds the old name. The definition comes first. */
    record Allowed(String oldName, List<Place> places) implements Rename {}

    /** @param reason a sentence for the user */
    record Refused(String reason) implements Rename {}
}
