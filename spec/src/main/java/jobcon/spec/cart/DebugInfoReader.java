package jobcon.spec.cart;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.debuginfo.Label;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.isa.Size;

/** Reads what {@link DebugInfoWriter} wrote. */
final class DebugInfoReader {
    private final ByteReader in;
    private final List<Type> types = new ArrayList<>();

    private DebugInfoReader(ByteReader in) {
        this.in = in;
    }

    /** A section of a newer version is skipped: the game plays without it. */
    static DebugInfo read(ByteReader in) throws FormatException {
        return in.u16() > DebugInfoWriter.VERSION ? DebugInfo.NONE : new DebugInfoReader(in).section();
    }

    private DebugInfo section() throws FormatException {
        List<String> files = in.list(in::text);
        List<SourceLine> lines = in.list(() -> new SourceLine(in.entry(files, in.u32(), "file"), in.u32(), in.text()));
        in.list(() -> types.add(type()));
        DebugInfo info = new DebugInfo(
                in.list(() ->
                        new Span(in.u16(), in.u16(), in.u8() != 0, in.list(() -> in.entry(lines, in.u32(), "line")))),
                in.list(() -> new Block(
                        in.text(),
                        in.entry(List.of(Block.Kind.values()), in.u8(), "kind of block"),
                        in.u32(),
                        in.u32())),
                in.list(() -> new Label(in.text(), in.u32())),
                variables(),
                in.list(() -> new KindInfo(in.u8(), in.text(), variables())));
        int free = 0;
        for (Span span : info.spans()) {
            in.require(span.address() >= free, "statements out of order");
            in.require(!span.origins().isEmpty(), "a statement with no line");
            free = span.address() + span.length();
        }
        return info;
    }

    private Type type() throws FormatException {
        int form = in.u8();
        if (form == DebugInfoWriter.ARRAY) {
            return new Type.Array(knownType(), in.u32());
        }
        if (form == DebugInfoWriter.STRUCT) {
            return new Type.Struct(in.text(), in.u32(), variables());
        }
        in.require(form == DebugInfoWriter.SCALAR, "an unknown form of type");
        return new Type.Scalar(in.entry(List.of(Size.values()), in.u8() - 1, "size"));
    }

    private Type knownType() throws FormatException {
        return in.entry(types, in.u32(), "type");
    }

    private List<Variable> variables() throws FormatException {
        return in.list(() -> new Variable(in.text(), in.u32(), knownType(), in.u8() != 0));
    }
}
