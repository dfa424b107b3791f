package jobcon.ide.kit.widget;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Fuzzy matching: filters and ranks entries by a few typed letters. */
final class FuzzyMatcher {
    /** From the best match to the worst. */
    private enum Match {
        WHOLE,
        START,
        WORD_START,
        INSIDE,
        SCATTERED,
        NONE
    }

    private FuzzyMatcher() {}

    /** Returns the matches, best first. The sort is stable. */
    static <T> List<T> filter(List<T> entries, Function<T, String> text, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        Function<T, Match> match = entry -> match(text.apply(entry).toLowerCase(Locale.ROOT), wanted);
        return entries.stream()
                .filter(entry -> match.apply(entry) != Match.NONE)
                .sorted(Comparator.comparing(match))
                .toList();
    }

    private static Match match(String text, String wanted) {
        int at = text.indexOf(wanted);
        if (at == 0) {
            return text.equals(wanted) ? Match.WHOLE : Match.START;
        }
        if (at > 0) {
            return Character.isLetterOrDigit(text.charAt(at - 1)) ? Match.INSIDE : Match.WORD_START;
        }
        int from = 0;
        for (int letter : wanted.replace(" ", "").chars().toArray()) {
            from = text.indexOf(letter, from) + 1;
            if (from == 0) {
                return Match.NONE;
            }
        }
        return Match.SCATTERED;
    }
}
