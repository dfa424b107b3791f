package jobcon.assembler.expand;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LiteralParser;
import org.jspecify.annotations.Nullable;

/** The codes that {@code .charmap} has given to characters. The library has a map of its own. */
final class Charmap {
    private static final int ASCII = 128;

    /** A character's code is {@code first + offset}. */
    private record Code(Expr<SourceSite> first, int offset) {}

    private final Map<Integer, Code> user = new HashMap<>();
    private final Map<Integer, Code> library = new HashMap<>();

    /** A copy that has been made since the last change. */
    private @Nullable Charmap snapshot;

    /** An accented letter is one character, however the editor stored it. */
    private static int[] characters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray();
    }

    void map(Expr.Text<SourceSite> text, Expr<SourceSite> first) {
        snapshot = null;
        int[] characters = characters(text.value());
        for (int i = 0; i < characters.length; i++) {
            mapAt(text.at()).put(characters[i], new Code(first, i));
        }
    }

    int size() {
        return user.size() + library.size();
    }

    /** The number of codes that {@link #snapshot} would copy. */
    int snapshotCost() {
        return snapshot == null ? size() : 0;
    }

    /** A copy that callers share, and so must not change. */
    Charmap snapshot() {
        if (snapshot == null) {
            snapshot = copy();
        }
        return snapshot;
    }

    Charmap copy() {
        Charmap copy = new Charmap();
        copy.user.putAll(user);
        copy.library.putAll(library);
        return copy;
    }

    void reset(SourceSite site) {
        snapshot = null;
        mapAt(site).clear();
    }

    List<Expr<SourceSite>> codes(Expr.Text<SourceSite> text) {
        return Arrays.stream(characters(text.value()))
                .mapToObj(character -> code(character, text.at()))
                .toList();
    }

    Expr<SourceSite> code(int character, SourceSite site) {
        if (character >= Expr.Text.RAW_BYTE) {
            return new Expr.Literal<>(site, character - Expr.Text.RAW_BYTE);
        }
        Code code = mapAt(site).get(character);
        if (code != null) {
            return new Expr.Binary<>(site, "+", code.first(), new Expr.Literal<>(site, code.offset()));
        }
        if (character >= ASCII) {
            throw new Problem("value", site, LiteralParser.describe(character) + " is not ASCII, so it has no code")
                    .help("give it one with .charmap \"" + Character.toString(character) + "\", code");
        }
        return new Expr.Literal<>(site, character);
    }

    private Map<Integer, Code> mapAt(SourceSite site) {
        return site.inLibrary() ? library : user;
    }
}
