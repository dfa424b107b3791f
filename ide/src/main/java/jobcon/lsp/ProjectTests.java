package jobcon.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
 * @param options the {@code -D} and {@code -I} options that the IDE stores for the project, as command-line words
 */
public record ProjectTests(String main, String name, List<Item> tests, List<String> options) {
    /** {@code range} runs from the test's first line to the end of its last. */
    public record Item(String name, String uri, Range range) {}

    /** {@code uri} is a file or folder; without it, the whole workspace is meant. */
    public record Params(@Nullable String uri) {}

    static ProjectTests of(ServedProject project, DocumentUris uris) {
        // An error may stop a build before it reaches the tests.
        Optional<ProjectBuild> listing = project.builds()
                .latest()
                .filter(build -> build.cartridge().isPresent()
                        || build.tests()
                                .filter(tests -> !tests.tests().isEmpty())
                                .isPresent())
                .or(project.builds()::latestGood);
        List<String> options = new ArrayList<>();
        project.builds()
                .options()
                .defines()
                .forEach((name, value) -> options.addAll(List.of("-D", name + "=" + value)));
        project.builds().options().includePath().forEach(folder -> options.addAll(List.of("-I", folder.toString())));
        List<Item> items = listing.stream()
                .flatMap(build -> build.tests().stream()
                        .flatMap(tests -> tests.tests().stream())
                        .map(test -> new Item(test.name(), uris.uri(test.file()), range(test, build))))
                .toList();
        return new ProjectTests(uris.uri(project.main()), new Project(project.main(), false).name(), items, options);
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
