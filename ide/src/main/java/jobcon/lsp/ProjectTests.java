package jobcon.lsp;

import java.util.List;
import jobcon.assembler.facts.TestCase;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.project.Project;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * A project's tests, as {@code jobcon/tests} and {@code jobcon/testsChanged} give them.
 *
 * @param main the URI of the main source
 */
public record ProjectTests(String main, String name, List<Item> tests) {
    /** {@code range} runs from the test's first line to the end of its last. */
    public record Item(String name, String uri, Range range) {}

    /** {@code uri} is a file or folder; without it, the whole workspace is meant. */
    public record Params(@Nullable String uri) {}

    static ProjectTests of(ServedProject project, DocumentUris uris) {
        List<Item> items = project.builds().latest().stream()
                .flatMap(build -> build.tests().stream()
                        .flatMap(tests -> tests.tests().stream())
                        .map(test -> new Item(test.name(), uris.uri(test.file()), range(test, build))))
                .toList();
        return new ProjectTests(uris.uri(project.main()), new Project(project.main(), false).name(), items);
    }

    private static Range range(TestCase test, ProjectBuild build) {
        int last = Math.max(test.line(), test.endLine());
        int length = build.symbols()
                .file(test.file())
                .map(file -> file.line(last).length())
                .orElse(0);
        return new Range(new Position(test.line() - 1, 0), new Position(last - 1, length));
    }
}
