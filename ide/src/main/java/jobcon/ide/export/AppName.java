package jobcon.ide.export;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Turns a title into the name of an application's folder and launcher. The window still shows the title itself. */
final class AppName {
    private static final String FALLBACK = "Game";

    /** At up to four bytes each, this fits any file system, and twice over it leaves room in a Windows path. */
    private static final int MAX_CODE_POINTS = 48;

    /** Other marks mean something to a file system, a class path, or the settings and XML that jpackage writes. */
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_'!,()+-]+");

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]");

    private AppName() {}

    static String of(String title) {
        return of(title, Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
    }

    /** @param pathCharset Java cannot start from a path with a letter that this lacks */
    static String of(String title, Charset pathCharset) {
        CharsetEncoder encoder = pathCharset.newEncoder();
        StringBuilder encodable = new StringBuilder();
        Normalizer.normalize(title, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(Character::toString)
                .map(letter -> encoder.canEncode(letter) ? letter : withoutAccents(letter))
                .forEach(letter -> encodable.append(encoder.canEncode(letter) ? letter : " "));
        String words = SEPARATORS.matcher(encodable).replaceAll(" ").replaceFirst("^[ -]+", "");
        int length = Math.min(words.codePointCount(0, words.length()), MAX_CODE_POINTS);
        String name = words.substring(0, words.offsetByCodePoints(0, length)).strip();
        if (name.isEmpty()) {
            return FALLBACK;
        }
        return WINDOWS_DEVICE.matcher(name).matches() ? name + " " + FALLBACK : name;
    }

    private static String withoutAccents(String letter) {
        return Normalizer.normalize(letter, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    }
}
