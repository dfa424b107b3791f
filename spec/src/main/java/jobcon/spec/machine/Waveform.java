package jobcon.spec.machine;

/** A voice's waveform, in the order of the values of VOICE_WAVE. */
public enum Waveform {
    SQUARE("FFFFFFFFFFFFFFFF0000000000000000", "a square wave"),
    PULSE("FFFFFFFF000000000000000000000000", "a pulse, high for a quarter of its period"),
    THIN("FFFF0000000000000000000000000000", "a pulse, high for an eighth of its period"),
    TRIANGLE("89ABCDEFFEDCBA987654321001234567", "a triangle"),
    SAW("00112233445566778899AABBCCDDEEFF", "a rising saw"),
    SINE("8ABCDEFFFFEDCBA87543210000123457", "a sine"),
    NOISE("", "noise"),
    TABLE("", "the 16 bytes at VOICE_TABLE");

    private final String steps;
    private final String help;

    Waveform(String steps, String help) {
        this.steps = steps;
        this.help = help;
    }

    /** Its 32 levels as hexadecimal digits; empty for the two that have no fixed shape. */
    public String steps() {
        return steps;
    }

    public String help() {
        return help;
    }
}
