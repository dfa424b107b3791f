package jobcon.spec.support;

/** Hexadecimal for reports, without the formatter that would swell the web player. */
public final class Hex {
    private Hex() {}

    public static String address(int address) {
        return "$" + digits(address, 4);
    }

    public static String digits(int value, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = count - 1; i >= 0; i--) {
            text.append("0123456789ABCDEF".charAt(value >> 4 * i & 15));
        }
        return text.toString();
    }
}
