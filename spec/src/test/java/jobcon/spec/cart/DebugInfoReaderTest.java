package jobcon.spec.cart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.debuginfo.Label;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.isa.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DebugInfoReaderTest {
    private static final Type WORD = new Type.Scalar(Size.WORD);
    private static final SourceLine LINE = new SourceLine("main.asm", 1, "nop");

    static Stream<Arguments> impossible() {
        KindInfo kind = new KindInfo(3, "slime", List.of());
        return Stream.of(
                arguments("statements out of order", with(span(0x5FFF, 1, 1))),
                arguments("a statement of a bad length", with(span(0xFFFF, 2, 1))),
                arguments("a statement of a bad length", with(span(0x6000, 0, 1))),
                arguments("a statement with no line", with(span(0x6000, 1, 0))),
                arguments("macro calls nested too deeply", with(span(0x6000, 1, 129))),
                arguments("a bad line number", with(new Span(0x6000, 1, true, List.of(new SourceLine("a", 0, ""))))),
                arguments("blocks out of order", with(block(-1, 0x6000))),
                arguments("blocks out of order", with(block(0x6000, 0x6002), block(0x6001, 0x6003))),
                arguments("a block of a bad length", with(block(0x6001, 0x6000))),
                arguments("a block of a bad length", with(block(0x6000, 0x10001))),
                arguments("a label outside ROM", with(new Label("far", 0x10000))),
                arguments("a label outside ROM", with(new Label("near", 0x5FFF))),
                arguments("variables out of order", with(at(-2, WORD))),
                arguments("variables out of order", with(at(0, WORD), at(1, WORD))),
                arguments("a variable that does not fit", with(at(Integer.MAX_VALUE, WORD))),
                arguments("a variable that does not fit", with(at(0x5EFF, WORD))),
                arguments("a variable that does not fit", with(at(0, new Type.Struct("s", 1, List.of(at(0, WORD)))))),
                arguments("a type of a bad size", with(at(0, new Type.Array(WORD, 0)))),
                arguments("a type of a bad size", with(at(0, new Type.Array(WORD, 0x80000001)))),
                arguments("a type of a bad size", with(at(0, new Type.Struct("s", 0, List.of())))),
                arguments("types nested too deeply", with(at(0, nested(129)))),
                arguments("kinds out of order", with(kind, kind)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("impossible")
    void whatNoAssemblerMakesIsRefused(String flaw, DebugInfo info) {
        assertThatThrownBy(() -> reread(info))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("it is damaged: section DBUG has " + flaw + " before byte ");
    }

    @Test
    void whatJustFitsIsRead() throws FormatException {
        DebugInfo info = with(
                span(0xFFFF, 1, 128),
                block(0x6000, 0x6000),
                block(0x6000, 0x10000),
                block(0x10000, 0x10000),
                new Label("last", 0xFFFF),
                at(0, nested(128)),
                at(0x5EFE, WORD));
        DebugInfo read = reread(info);
        assertThat(read).isEqualTo(info);
        assertThat(read.blockAt(0x6000)).isEqualTo(read.blockAt(0xFFFF)).contains(block(0x6000, 0x10000));
    }

    @Test
    void aLongTextIsCut() throws FormatException {
        assertThat(reread(with(new Label("n".repeat(1001), 0x6000))).labels())
                .containsExactly(new Label("n".repeat(1000), 0x6000));
    }

    private static DebugInfo reread(DebugInfo info) throws FormatException {
        return DebugInfoReader.read(new ByteReader(DebugInfoWriter.write(info).toArray(), "section DBUG"));
    }

    private static Span span(int address, int length, int lines) {
        return new Span(address, length, true, Collections.nCopies(lines, LINE));
    }

    private static Block block(int start, int end) {
        return new Block("work", Block.Kind.PROC, start, end);
    }

    private static Variable at(int address, Type type) {
        return new Variable("value", address, type);
    }

    private static Type nested(int depth) {
        return depth == 1 ? WORD : new Type.Array(nested(depth - 1), 1);
    }

    private static DebugInfo with(Object... parts) {
        return new DebugInfo(
                those(Span.class, parts),
                those(Block.class, parts),
                those(Label.class, parts),
                those(Variable.class, parts),
                those(KindInfo.class, parts));
    }

    private static <T> List<T> those(Class<T> type, Object[] parts) {
        return Stream.of(parts).filter(type::isInstance).map(type::cast).toList();
    }
}
