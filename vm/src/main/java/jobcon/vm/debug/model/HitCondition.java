package jobcon.vm.debug.model;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hits of a breakpoint that count: the multiples of {@code every} from {@code first} to {@code last}. */
public record HitCondition(int first, int last, int every) {
    private static final Pattern FORM = Pattern.compile("(>=|>|<=|<|={1,3}|%)?\\s*([0-9]{1,9})(\\s*={2,3}\\s*0)?");

    /** This hit and all later ones. 0 and 1 both mean every hit. */
    public static HitCondition from(int first) {
        return new HitCondition(first, Integer.MAX_VALUE, 1);
    }

    /** Reads a comparison such as {@code == 3}, or {@code % 3} for every third hit. {@code 3} means {@code >= 3}. */
    public static HitCondition parse(String text) throws ExpressionException {
        Matcher form = FORM.matcher(text.isBlank() ? "0" : text.strip());
        if (!form.matches() || (form.group(3) != null && !"%".equals(form.group(1)))) {
            throw new ExpressionException(
                    "expected a hit count such as 3, == 3, > 3, < 3 or % 3, but found " + text, 1);
        }
        int count = Integer.parseInt(form.group(2));
        return switch (Objects.requireNonNullElse(form.group(1), ">=")) {
            case ">=" -> from(count);
            case ">" -> from(count + 1);
            case "<=" -> new HitCondition(0, count, 1);
            case "<" -> new HitCondition(0, count - 1, 1);
            case "%" -> new HitCondition(0, Integer.MAX_VALUE, Math.max(1, count));
            default -> new HitCondition(count, count, 1);
        };
    }

    /** @param hit counted from 1 */
    public boolean holds(int hit) {
        return hit >= first && hit <= last && hit % every == 0;
    }
}
