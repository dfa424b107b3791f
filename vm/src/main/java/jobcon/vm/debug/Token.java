package jobcon.vm.debug;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word of an expression. A name includes its dots.
 *
 * @param column from 1
 */
record Token(Kind kind, String text, int column) {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]*");
    private static final Pattern NUMBER = Pattern.compile("[0-9][\\w.]*|\\$\\w*|'(?:[^\\\\]|\\\\.)'");
    private static final Pattern BINARY = Pattern.compile("%[0-9]\\w*");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_@][\\w@]*(?:\\.[\\w@]+)*");
    private static final Pattern SIGN = Pattern.compile("<<|>>|[<>=!]=|&&|\\|\\||[-+*/%&|^~!<>()\\[\\].]");

    /** Its sort. */
    enum Kind {
        NUMBER,
        NAME,
        SIGN,
        END
    }

    /** The last is always an {@link Kind#END}. */
    static List<Token> split(String text) throws ExpressionException {
        List<Token> tokens = new ArrayList<>();
        int at = match(SPACE, text, 0).length();
        while (at < text.length()) {
            Token token = read(
                    text, at, !tokens.isEmpty() && tokens.get(tokens.size() - 1).endsValue());
            tokens.add(token);
            at += token.text.length();
            at += match(SPACE, text, at).length();
        }
        tokens.add(new Token(Kind.END, "", at + 1));
        return tokens;
    }

    ExpressionException error(String message) {
        return new ExpressionException(message, column);
    }

    long value() throws ExpressionException {
        if (text.startsWith("'")) {
            int escape = text.charAt(1) == '\\' ? "nrt0".indexOf(text.charAt(2)) : -1;
            return escape >= 0 ? "\n\r\t\0".charAt(escape) : text.codePointBefore(text.length() - 1);
        }
        String digits = text.replace("_", "").toLowerCase(Locale.ROOT);
        try {
            if (digits.startsWith("$") || digits.startsWith("0x")) {
                return Long.parseLong(digits.replaceFirst("\\$|0x", ""), 16);
            } else if (digits.startsWith("%") || digits.startsWith("0b")) {
                return Long.parseLong(digits.replaceFirst("%|0b", ""), 2);
            } else if (digits.matches("[0-9]+\\.[0-9]+")) {
                BigDecimal fixedPoint = new BigDecimal(digits).multiply(BigDecimal.valueOf(256));
                return fixedPoint.setScale(0, RoundingMode.HALF_UP).longValueExact();
            }
            return Long.parseLong(digits);
        } catch (NumberFormatException | ArithmeticException failure) {
            throw error(text + " is not a number");
        }
    }

    private boolean endsValue() {
        return kind != Kind.SIGN || text.equals(")") || text.equals("]");
    }

    private static Token read(String text, int at, boolean afterValue) throws ExpressionException {
        List<Token> candidates = List.of(
                new Token(Kind.NUMBER, match(NUMBER, text, at), at + 1),
                new Token(Kind.NUMBER, afterValue ? "" : match(BINARY, text, at), at + 1),
                new Token(Kind.NAME, match(NAME, text, at), at + 1),
                new Token(Kind.SIGN, match(SIGN, text, at), at + 1));
        String found = Character.toString(text.codePointAt(at));
        String complaint = found.equals("=") ? "to compare, write ==" : found + " has no meaning here";
        return candidates.stream()
                .filter(token -> !token.text.isEmpty())
                .findFirst()
                .orElseThrow(() -> new ExpressionException(complaint, at + 1));
    }

    private static String match(Pattern pattern, String text, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher.group() : "";
    }
}
