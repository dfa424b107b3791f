package jobcon.vm.replay;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses a value for the eight DIP switches, written like a number in assembly source. */
public final class DipSwitches {
    public static final String EXPECTED = "a number from 0 to 255, such as 128, $80 or %10000000";

    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:\\$|0x)0*([0-9a-f]{1,2})|(?:%|0b)0*([01]{1,8})|0*([0-9]{1,3})");
    private static final int[] RADIX_OF_GROUP = {0, 16, 2, 10};

    private DipSwitches() {}

    public static OptionalInt parse(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return OptionalInt.empty();
        }
        int group = 1;
        while (number.group(group) == null) {
            group++;
        }
        int value = Integer.parseInt(number.group(group), RADIX_OF_GROUP[group]);
        return value <= 0xFF ? OptionalInt.of(value) : OptionalInt.empty();
    }
}
