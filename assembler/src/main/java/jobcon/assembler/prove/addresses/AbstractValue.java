package jobcon.assembler.prove.addresses;

import java.util.BitSet;
import java.util.Objects;
import jobcon.assembler.layout.MemoryExtent;
import org.jspecify.annotations.Nullable;

/** An element of the value lattice of {@link ValueAnalysis}: what is known of the contents of a register or of a pushed value.
 * <p>Each value has an <em>origin</em>, which decides where a diagnostic is reported: the id of the instruction of this
 * routine that produced the value, a negative {@link AbstractState} cell if the caller passed it in, or {@link #HERE}.
 *
 * <p>The records write out {@code equals} and {@code hashCode}, because the generated ones are slow until compiled.
 */
sealed interface AbstractValue {
    /** The origin of an instruction's own literal operands, and of values that are not worth tracing. */
    int HERE = Integer.MAX_VALUE;

    /** A constant below this is treated as a plain number. Any other constant may be a literal address. */
    int SMALL = 256;

    int origin();

    AbstractValue from(int origin);

    /** The value without any {@link Replaced} wrapper. */
    default AbstractValue plain() {
        return this;
    }

    /** What an unknown value may be, from the narrowest category to the widest. */
    enum Category {
        /** A count, a coordinate or the like; not an address. */
        NUMBER,
        /** Perhaps an address, but not that of a job's work area or sprite. */
        NO_JOB,
        ANYTHING
    }

    record Unknown(Category category, int origin) implements AbstractValue {
        static final Unknown ANYTHING = new Unknown(Category.ANYTHING, HERE);
        static final Unknown NO_JOB = new Unknown(Category.NO_JOB, HERE);
        static final Unknown NUMBER = new Unknown(Category.NUMBER, HERE);

        @Override
        public AbstractValue from(int origin) {
            return new Unknown(category, origin);
        }

        @Override
        public boolean equals(Object other) {
            return this == other
                    || (other instanceof Unknown that && category == that.category && origin == that.origin);
        }

        @Override
        public int hashCode() {
            return 31 * category.ordinal() + origin;
        }
    }

    record Constant(int value, int origin) implements AbstractValue {
        @Override
        public AbstractValue from(int origin) {
            return new Constant(value, origin);
        }

        @Override
        public boolean equals(Object other) {
            return this == other || (other instanceof Constant that && value == that.value && origin == that.origin);
        }

        @Override
        public int hashCode() {
            return 31 * value + origin;
        }
    }

    /** A symbol's value plus an offset, which may be {@link #VARIES}. */
    record Address(MemoryExtent extent, int offset, int origin) implements AbstractValue {
        static final int VARIES = Integer.MIN_VALUE;

        public boolean isExact() {
            return offset != VARIES;
        }

        @Override
        public AbstractValue from(int origin) {
            return new Address(extent, offset, origin);
        }

        @Override
        public boolean equals(Object other) {
            return this == other
                    || (other instanceof Address that
                            && offset == that.offset
                            && origin == that.origin
                            && extent.equals(that.extent));
        }

        @Override
        public int hashCode() {
            return 31 * extent.hashCode() + offset;
        }
    }

    /** The three results of {@code spawn}, {@code next} and {@code find}. */
    enum Part {
        SLOT,
        WORK_AREA,
        SPRITE
    }

    /** How a reference to a job was obtained. */
    enum Source {
        /** The job was just spawned, so it has exactly the slots of its kind. */
        SPAWN,
        /** The job was found by a search, and may be of any of the kinds. */
        SEARCH,
        /** The program has tested the job, and may have ruled out some of the kinds. */
        TESTED,
        /** The running job. */
        SELF
    }

    /** A job's slot number, or a pointer to its work area or sprite.
     * @param kinds the possible kind ids, never mutated; null if any kind is possible */
    record Job(Part part, Source source, @Nullable BitSet kinds, int origin) implements AbstractValue {
        Job as(Part other) {
            return new Job(other, source, kinds, origin);
        }

        @Override
        public AbstractValue from(int origin) {
            return new Job(part, source, kinds, origin);
        }

        @Override
        public boolean equals(Object other) {
            return this == other
                    || (other instanceof Job that
                            && part == that.part
                            && source == that.source
                            && origin == that.origin
                            && Objects.equals(kinds, that.kinds));
        }

        @Override
        public int hashCode() {
            return 31 * Objects.hashCode(kinds) + origin;
        }
    }

    /** What overwrote a pointer to a job. */
    enum Overwriter {
        INSTRUCTION,
        PROC,
        LIBRARY
    }

    /** A value in {@code x} or {@code y} that has overwritten a pointer to a job. */
    record Replaced(Job was, AbstractValue plain, Overwriter by, int origin) implements AbstractValue {
        @Override
        public AbstractValue from(int origin) {
            return new Replaced((Job) was.from(HERE), plain.from(origin), by, origin);
        }

        @Override
        public boolean equals(Object other) {
            return this == other
                    || (other instanceof Replaced that
                            && by == that.by
                            && origin == that.origin
                            && was.equals(that.was)
                            && plain.equals(that.plain));
        }

        @Override
        public int hashCode() {
            return 31 * was.hashCode() + plain.hashCode();
        }
    }

    /** A word whose bytes were set separately, as {@code d} is through {@code a} and {@code b}. */
    record Pair(AbstractValue high, AbstractValue low) implements AbstractValue {
        @Override
        public int origin() {
            return Math.min(high.origin(), low.origin());
        }

        @Override
        public AbstractValue from(int origin) {
            return new Pair(high.from(origin), low.from(origin));
        }

        @Override
        public boolean equals(Object other) {
            return this == other || (other instanceof Pair that && high.equals(that.high) && low.equals(that.low));
        }

        @Override
        public int hashCode() {
            return 31 * high.hashCode() + low.hashCode();
        }
    }
}
