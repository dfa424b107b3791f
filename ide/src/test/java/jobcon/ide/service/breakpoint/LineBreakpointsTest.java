package jobcon.ide.service.breakpoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.project.WorkspaceFixture;
import jobcon.ide.service.project.WorkspaceTestBase;
import jobcon.ide.service.text.LineMap;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineBreakpointsTest extends WorkspaceTestBase {
    /** In the texts, | ends a line, * marks a breakpoint's line, and [] what is replaced. */
    @ParameterizedTest
    @CsvSource(delimiter = '/', ignoreLeadingAndTrailingWhitespace = false, emptyValue = "", textBlock = """
            a[]|*b|c/'|x'/a|x|*b|c
            a|*[]b|c/'|'/a||*b|c
            a|*  []b|c/'x|'/a|  x|*b|c
            a|*b[]|c/'|x'/a|*b|x|c
            a|*[]ret|c/'ret|'/a|ret|*ret|c
            [a|]*b|c/''/*b|c
            a[|]*b|c/''/*ab|c
            *a[|]*b|c/''/*ab|c
            a|*[b|]c/''/a|c
            a|*[b|]b|c/''/a|b|c
            a|*[b]|c/x/a|*x|c
            [a|*b|c]/'x|y|  a|  b|c'/x|y|  a|*  b|c
            [a|*b|c|d]/'a|c|d|b'/a|c|d|*b
            [p|ret|q|*ret]/'n|ret|p|ret|q|ret|z'/n|ret|p|ret|q|*ret|z
            [a|*mov 1|c]/'x|a|mov 2|c'/x|a|*mov 2|c
            [a|*b|c]/'a|c'/a|c
            """)
    void aBreakpointFollowsItsStatement(String before, String inserted, String after) throws FileException {
        String plain = before.replace("*", "").replace('|', '\n');
        TextBuffer buffer = desk.open(plain.replaceAll("[\\[\\]]", ""));
        List<String> lines = before.replace('|', '\n').lines().toList();
        IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("*"))
                .forEach(i -> workspace.breakpoints().toggle(desk.main, i + 1));
        buffer.replace(plain.indexOf('['), plain.indexOf(']') - plain.indexOf('[') - 1, inserted.replace('|', '\n'));
        assertThat(marked(buffer)).isEqualTo(after);
    }

    @Test
    void aDeletedStatementBringsItsBreakpointBackWhenPasted() throws FileException {
        TextBuffer buffer = desk.open("a\nb\nc\n");
        LineBreakpoint point = workspace.breakpoints().add(desk.main, 2).withRules("a == 1", 3, "slime");
        workspace.breakpoints().update(point);
        buffer.replace(2, 2, "");
        buffer.replace(0, 0, "x\n");
        assertThat(marked(buffer)).isEqualTo("x|a|c|");
        buffer.replace(6, 0, "b\n");
        assertThat(workspace.breakpoints().all()).containsExactly(point.withLine(4));
    }

    @Test
    void theySurviveTheWholeTextBeingRemovedAndPutBack() throws FileException {
        TextBuffer buffer = desk.open("a\nb\nc");
        IntStream.of(1, 3).forEach(line -> workspace.breakpoints().add(desk.main, line));
        buffer.replace(0, 5, "");
        buffer.replace(0, 0, "new\n a\n b\n c");
        assertThat(marked(buffer)).isEqualTo("new|* a| b|* c");
    }

    @Test
    void theyFollowOutsideChangesWhetherTheIdeRunsOrNot() throws FileException {
        desk.open("main");
        Path part = desk.write("part.asm", "a\nb\n");
        workspace.breakpoints().add(part, 2);
        desk.write("part.asm", "x\na\nb\ny\n");
        desk.settle();
        assertThat(marked(workspace.buffer(part))).isEqualTo("x|a|*b|y|");
        restart();
        desk.write("part.asm", "w\nx\na\n  b\n");
        desk.open();
        assertThat(marked(workspace.buffer(part))).isEqualTo("w|x|a|*  b|");
    }

    @Test
    void theyKnowTheirLinesInTheBuildThatIsRunning() throws FileException {
        TextBuffer buffer = desk.open(WorkspaceFixture.GAME);
        ProjectBuild running = desk.await(workspace.builds().current());
        buffer.replace(0, 0, "; one\n; two\n");
        assertThat(running.builtLine(buffer, 5)).hasValue(3);
        assertThat(running.builtLine(buffer, 1)).isEmpty();
        assertThat(running.currentLine(buffer, 3)).hasValue(5);
    }

    @Test
    void everyDistinctLineIsFoundAfterRandomEdits() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<String> before = IntStream.range(0, 1 + random.nextInt(20))
                    .mapToObj(i -> "line " + i)
                    .toList();
            List<String> after = new ArrayList<>(before);
            for (int edit = 0; edit < 4; edit++) {
                String line = random.nextBoolean() ? "new " + edit : after.remove(random.nextInt(after.size()));
                after.add(random.nextInt(after.size() + 1), random.nextBoolean() ? line : "");
            }
            LineMap map = new LineMap(String.join("\n", before), String.join("\n", after));
            for (String line : before.stream().filter(after::contains).toList()) {
                assertThat(map.newLine(before.indexOf(line) + 1))
                        .as("%s in %s", line, after)
                        .hasValue(after.indexOf(line) + 1);
                assertThat(map.oldLine(after.indexOf(line) + 1)).hasValue(before.indexOf(line) + 1);
            }
        }
    }

    private String marked(TextBuffer buffer) {
        return IntStream.rangeClosed(1, buffer.lineCount())
                .mapToObj(line ->
                        (workspace.breakpoints().at(buffer.path(), line).isPresent() ? "*" : "") + buffer.line(line))
                .collect(Collectors.joining("|"));
    }
}
