package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.BuiltinName;

/** A named definition. Symbols are compared by identity. Their addresses are in the {@link AddressTable}. */
public abstract sealed class Symbol {
    /** The value of an address or kind id that layout has not assigned yet. */
    public static final int UNPLACED = -1;

    private final Expr.Name<SourceSite> name;
    private final Map<String, Symbol> members = new LinkedHashMap<>(0);
    private String owner = "";

    /** The {@linkplain Segments segment} that defined it. Earlier segments do not see it. */
    int segment;

    Symbol(Expr.Name<SourceSite> name) {
        this.name = name;
    }

    public String name() {
        return name.text();
    }

    /** Where its name is written in its definition. */
    public SourceSite site() {
        return name.at();
    }

    /** The symbols that {@code symbol.name} can refer to, other than fields. */
    public Map<String, Symbol> members() {
        return members;
    }

    /** The name of the block, struct or macro that it is private to; otherwise empty. */
    public String owner() {
        return owner;
    }

    public void setOwner(String owner) {
        this.owner = owner;
    }

    public String qualifiedName() {
        return owner.isEmpty() ? name() : owner + "." + name();
    }

    /** {@code NAME = value}, or a name in an enum. */
    public static final class Constant extends Symbol {
        /** Changed only by {@link ProgramBuilder#redefine}. */
        public Expr<SourceSite> value;

        public Constant(Expr.Name<SourceSite> name, Expr<SourceSite> value) {
            super(name);
            this.value = value;
        }
    }

    /**
     * A name whose value the assembler computes, such as an asset. The function takes the site of the use, and may
     * throw a {@link Problem}.
     */
    public static final class Computed extends Symbol {
        public final ToLongFunction<SourceSite> value;

        public Computed(Expr.Name<SourceSite> name, ToLongFunction<SourceSite> value) {
            super(name);
            this.value = value;
        }
    }

    /** An I/O register, region or constant of the machine. */
    public static final class Builtin extends Symbol {
        public final BuiltinName definition;

        Builtin(SourceSite site, BuiltinName definition) {
            super(new Expr.Name<>(site, definition.name()));
            this.definition = definition;
        }
    }

    /** The name of an enum, whose members are its constants. */
    public static final class Enumeration extends Symbol {
        public Enumeration(Expr.Name<SourceSite> name) {
            super(name);
        }
    }

    /** The {@code count} of an enum, an array or a label on data. */
    public static final class Count extends Symbol {
        public final Symbol counted;

        public Count(Expr.Name<SourceSite> name, Symbol counted) {
            super(name);
            this.counted = counted;
        }
    }

    /** A variable or field: {@code name: element[length]...}. */
    public abstract static sealed class Typed extends Symbol {
        public final Expr<SourceSite> element;
        public final boolean signed;
        public final List<Expr<SourceSite>> lengths;

        Typed(Expr.Name<SourceSite> name, Expr<SourceSite> element, boolean signed, List<Expr<SourceSite>> lengths) {
            super(name);
            this.element = element;
            this.signed = signed;
            this.lengths = lengths;
        }
    }

    public static final class Var extends Typed {
        public final boolean saved;
        public final boolean racy;

        /** The offset of a built-in {@code spr1} to {@code spr15}; {@link #UNPLACED} for every other variable. */
        final int fixedAddress;

        public Var(
                Expr.Name<SourceSite> name,
                Expr<SourceSite> element,
                boolean signed,
                List<Expr<SourceSite>> lengths,
                boolean saved,
                boolean racy) {
            super(name, element, signed, lengths);
            this.saved = saved;
            this.racy = racy;
            fixedAddress = UNPLACED;
        }

        Var(Expr.Name<SourceSite> name, Expr<SourceSite> element, int fixedAddress) {
            super(name, element, false, List.of());
            saved = false;
            racy = false;
            this.fixedAddress = fixedAddress;
        }
    }

    public static final class Field extends Typed implements Struct.Part {
        public final Struct struct;
        public final boolean racy;

        public Field(
                Expr.Name<SourceSite> name,
                Expr<SourceSite> element,
                boolean signed,
                List<Expr<SourceSite>> lengths,
                Struct struct,
                boolean racy) {
            super(name, element, signed, lengths);
            this.struct = struct;
            this.racy = racy;
            setOwner(struct.name());
        }
    }

    /** A struct, or the work area of a job or proc. */
    public static final class Struct extends Symbol {
        public sealed interface Part {}

        /** {@code .use struct}. */
        public record Use(Expr<SourceSite> struct) implements Part {}

        public final List<Part> parts = new ArrayList<>();
        /** Whether its {@code .end} has been reached, so that its size is final. */
        public boolean complete;

        public Struct(Expr.Name<SourceSite> name) {
            super(name);
        }
    }

    public static final class Label extends Symbol {
        public final Section section;
        /** The data statements that follow the label; empty for a label on code. */
        public List<SectionItem.Data> data = List.of();

        public Label(Expr.Name<SourceSite> name, Section section) {
            super(name);
            this.section = section;
        }
    }

    /** A main, test, interrupt, job, proc or data block. The names of the first three are used only in messages. */
    public static final class BlockSymbol extends Symbol {
        public enum Kind {
            MAIN,
            TEST,
            INTERRUPT,
            SPRITE_JOB,
            RESIDENT_JOB,
            PROC,
            SYSTEM_PROC,
            DATA
        }

        public final Kind kind;
        public final Section section;
        /** A sprite job's fields, or what a proc's {@code .use} expects of its caller. */
        public final Struct workArea;
        /** A job's {@code id}, {@code sprites} and {@code group}, where they are given. */
        public final Map<String, Expr<SourceSite>> options = new HashMap<>();
        /** The proofs that {@code .allow} waives in it. */
        public final Set<ProofKind> allowed = EnumSet.noneOf(ProofKind.class);

        public BlockSymbol(Expr.Name<SourceSite> name, Kind kind) {
            super(name);
            this.kind = kind;
            this.workArea = new Struct(name);
            this.section = new Section(name.at(), this);
        }

        public boolean isJob() {
            return kind == Kind.SPRITE_JOB || kind == Kind.RESIDENT_JOB;
        }

        /** Whether it runs at the bottom of the system stack, as {@code .main} does and a test in its place. */
        public boolean runsAsMain() {
            return kind == Kind.MAIN || kind == Kind.TEST;
        }

        public boolean isProc() {
            return kind == Kind.PROC || kind == Kind.SYSTEM_PROC;
        }
    }

    /** A macro. The expander keeps its body. */
    public static final class Macro extends Symbol {
        public Macro(Expr.Name<SourceSite> name) {
            super(name);
        }
    }

    /** A macro's parameter, or the counter of a repeat. */
    public static final class Parameter extends Symbol {
        public Parameter(Expr.Name<SourceSite> name) {
            super(name);
        }
    }

    /** A placeholder for a name whose definition had an error. Using the name causes no further error. */
    public static final class Broken extends Symbol {
        public Broken(Expr.Name<SourceSite> name) {
            super(name);
        }
    }
}
