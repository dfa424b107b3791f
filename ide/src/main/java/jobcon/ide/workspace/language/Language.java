package jobcon.ide.workspace.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.Assembly;
import jobcon.ide.workspace.Place;

/** Answers questions about a text that may have been edited since it was built. Make a new one for each build. */
public final class Language {
    /** Knows the machine and the text alone. */
    public static final Language UNBUILT = new Language(Optional.empty(), Optional.empty());

    /** @param good the latest build that made a cartridge, which stands in for what a broken one lacks */
    public Language(Optional<Assembly> latest, Optional<Assembly> good) {}

    public Completions complete(Source source, int caret) {
        return new Completions(caret, List.of());
    }

    public Optional<Hover> hover(Source source, int offset) {
        return Optional.empty();
    }

    /** Where a name is defined, or the start of the file that an {@code .include} names. */
    public Optional<Place> definition(Source source, int offset) {
        return Optional.empty();
    }

    /** The definition of a name, then its uses. */
    public List<Place> uses(Source source, int offset) {
        return List.of();
    }

    /** Whether the name at an offset can be renamed at all: to be asked before the user is asked for a new one. */
    public Rename canRename(Source source, int offset) {
        return new Rename.Refused("There is no name here.");
    }

    /**
     * Plans a rename, and builds the result to see that it means the same. So this takes as long as a build, and the
     * latest one must be of the text as it stands.
     */
    public Rename rename(Source source, int offset, String newName) {
        return canRename(source, offset);
    }

    /** The manual's page and anchor for the word at an offset, such as {@code cpu.md#flags}. */
    public String manual(Source source, int offset) {
        return "language.md";
    }

    /** By line number. */
    public Map<Integer, GutterLine> gutter(Source source) {
        return Map.of();
    }

    /** The names of the whole program without locals and parameters, the user's before the library's. */
    public List<Heading> symbols() {
        return List.of();
    }
}
