package jobcon.soundness;

/**
 * The generator's own idea of which registers and flags hold a value. It only steers towards correct programs: the VM
 * is the judge.
 *
 * @param good those that may be used
 * @param kept those that are good if they were good when the proc was called
 */
record Known(int good, int kept) {
    static final int A = 1;
    static final int B = 2;
    static final int X = 4;
    static final int Y = 8;
    static final int N = 16;
    static final int Z = 32;
    static final int V = 64;
    static final int C = 128;
    static final int FLAGS = N | Z | V | C;
    static final int ALL = 255;

    static final Known NOTHING = new Known(0, 0);
    static final Known EVERYTHING = new Known(ALL, ALL);

    /** The bits of a register; none for any other operand. */
    static int bits(String operand) {
        return switch (operand) {
            case "a" -> A;
            case "b" -> B;
            case "d" -> A | B;
            case "x" -> X;
            case "y" -> Y;
            case "f" -> FLAGS;
            default -> 0;
        };
    }

    boolean has(int bits) {
        return (good & bits) == bits;
    }

    Known with(int bits) {
        return new Known(good | bits, kept | bits);
    }

    Known without(int bits) {
        return new Known(good & ~bits, kept & ~bits);
    }

    Known join(Known other) {
        return new Known(good & other.good, kept & other.kept);
    }

    Known restore(int bits, Known saved) {
        return new Known(good & ~bits | saved.good & bits, kept & ~bits | saved.kept & bits);
    }

    Known after(Known callee) {
        return new Known(callee.good | good & callee.kept, callee.good | kept & callee.kept);
    }
}
