package jobcon.spec.cart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.LabelInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.OperandSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DebugInfoReaderTest {
    private static final DataType WORD = new DataType.Scalar(OperandSize.WORD);
    private static final SourceLine LINE = new SourceLine("main.asm", 1, "nop");

    static Stream<Arguments> impossible() {
        JobKindInfo kind = new JobKindInfo(3, "slime", List.of());
        return Stream.of(
                arguments("statements out of order", with(span(0x5FFF, 1, 1))),
                arguments("a statement of a bad length", with(span(0xFFFF, 2, 1))),
                arguments("a statement of a bad length", with(span(0x6000, 0, 1))),
                arguments("a statement with no line", with(span(0x6000, 1, 0))),
                arguments("macro calls nested too deeply", with(span(0x6000, 1, 129))),
                arguments(
                        "a bad line number",
                        with(new StatementSpan(0x6000, 1, true, List.of(new SourceLine("a", 0, ""))))),
                arguments("blocks out of order", with(block(-1, 0x6000))),
                arguments("blocks out of order", with(block(0x6000, 0x6002), block(0x6001, 0x6003))),
                arguments("a block of a bad length", with(block(0x6001, 0x6000))),
                arguments("a block of a bad length", with(block(0x6000, 0x10001))),
                arguments("a label outside ROM", with(new LabelInfo("far", 0x10000))),
                arguments("a label outside ROM", with(new LabelInfo("near", 0x5FFF))),
                arguments("variables out of order", with(at(-2, WORD))),
                arguments("variables out of order", with(at(0, WORD), at(1, WORD))),
                arguments("a variable that does not fit", with(at(Integer.MAX_VALUE, WORD))),
                arguments("a variable that does not fit", with(at(0x5EFF, WORD))),
                arguments(
                        "a variable that does not fit", with(at(0, new DataType.Struct("s", 1, List.of(at(0, WORD)))))),
                arguments("a type of a bad size", with(at(0, new DataType.Array(WORD, 0)))),
                arguments("a type of a bad size", with(at(0, new DataType.Array(WORD, 0x80000001)))),
                arguments("a type of a bad size", with(at(0, new DataType.Struct("s", 0, List.of())))),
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
                new LabelInfo("last", 0xFFFF),
                at(0, nested(128)),
                at(0x5EFE, WORD));
        DebugInfo read = reread(info);
        assertThat(read).isEqualTo(info);
        assertThat(read.blockAt(0x6000)).isEqualTo(read.blockAt(0xFFFF)).contains(block(0x6000, 0x10000));
    }

    @Test
    void aLongTextIsCut() throws FormatException {
        assertThat(reread(with(new LabelInfo("n".repeat(1001), 0x6000))).labels())
                .containsExactly(new LabelInfo("n".repeat(1000), 0x6000));
    }

    private static DebugInfo reread(DebugInfo info) throws FormatException {
        return DebugInfoReader.read(new ByteReader(DebugInfoWriter.write(info).toArray(), "section DBUG"));
    }

    private static StatementSpan span(int address, int length, int lines) {
        return new StatementSpan(address, length, true, Collections.nCopies(lines, LINE));
    }

    private static CodeBlockInfo block(int start, int end) {
        return new CodeBlockInfo("work", CodeBlockInfo.Kind.PROC, start, end);
    }

    private static VariableInfo at(int address, DataType type) {
        return new VariableInfo("value", address, type);
    }

    private static DataType nested(int depth) {
        return depth == 1 ? WORD : new DataType.Array(nested(depth - 1), 1);
    }

    private static DebugInfo with(Object... parts) {
        return new DebugInfo(
                those(StatementSpan.class, parts),
                those(CodeBlockInfo.class, parts),
                those(LabelInfo.class, parts),
                those(VariableInfo.class, parts),
                those(JobKindInfo.class, parts));
    }

    private static <T> List<T> those(Class<T> type, Object[] parts) {
        return Stream.of(parts).filter(type::isInstance).map(type::cast).toList();
    }
}
