package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page of the tutorial, followed as a reader would follow it.
 *
 * <p>The sentence before an {@code asm} listing ends by saying where it goes. A {@code diff} has hunks headed {@code @@
 * in NAME @@}, {@code @@ above NAME @@} or {@code @@ at the top @@}, each of which must fit in just one place. A listing that is followed by a
 * {@code text} block is a mistake, to be undone, and that block is its error. What stands under "The fix" is left for
 * the reader to do, so it is first seen in the next step's source.
 */
record TutorialPage(Path folder) {
    static final Path ROOT = Path.of("tutorial");

    private static final Pattern LISTING =
            Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```\\n(?:\\n```text\\n(.*?)^```\\n)?");
    private static final Pattern HUNK = Pattern.compile("@@ (in|above|at the) (\\S+) @@\\n((?:[-+ ].*\\n)+)");

    static List<TutorialPage> all() {
        try (Stream<Path> folders = Files.list(ROOT)) {
            return folders.filter(Files::isDirectory)
                    .sorted()
                    .map(TutorialPage::new)
                    .toList();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    String read(String file) {
        try {
            return Files.readString(folder.resolve(file));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    List<Listing> listings() {
        String page = read("README.md");
        return LISTING.matcher(page)
                .results()
                .map(found -> new Listing(
                        page.substring(0, found.start()).strip(),
                        found.group(1),
                        found.group(2),
                        Optional.ofNullable(found.group(3))))
                .toList();
    }

    /** {@code before} is all of the page above it. */
    record Listing(String before, String language, String code, Optional<String> error) {
        boolean isKept() {
            return error.isEmpty() && List.of("asm", "diff").contains(language);
        }

        boolean isFix() {
            return before.contains("\n## The fix\n");
        }

        String typedInto(String source) {
            if (language.equals("diff")) {
                return patch(source);
            }
            if (before.endsWith("in `main.asm`:")) {
                return code;
            }
            int main = source.indexOf("\n.main\n") + 1;
            if (before.endsWith("in place of `.main`:")) {
                return source.substring(0, main) + code;
            }
            assertThat(before).endsWith("above `.main`:");
            return source.substring(0, main) + code + "\n" + source.substring(main);
        }

        private String patch(String source) {
            assertThat(HUNK.matcher(code).replaceAll("")).as("outside any hunk").isEmpty();
            List<String> lines = new ArrayList<>(source.lines().toList());
            for (Matcher hunk = HUNK.matcher(code); hunk.find(); ) {
                List<String> scope = scope(lines, hunk.group(1), hunk.group(2));
                List<String> old = without('+', hunk.group(3));
                int at = Collections.indexOfSubList(scope, old);
                assertThat(at)
                        .as("the one place for%n%s", hunk.group())
                        .isNotNegative()
                        .isEqualTo(Collections.lastIndexOfSubList(scope, old));
                scope.subList(at, at + old.size()).clear();
                scope.addAll(at, without('-', hunk.group(3)));
            }
            return String.join("\n", lines) + "\n";
        }

        private static List<String> scope(List<String> lines, String relation, String name) {
            if (name.equals("top")) {
                return lines.subList(0, firstMatch(lines, "\\.(job|proc|main)\\b.*"));
            }
            int start = firstMatch(lines, "(\\.(job|proc) +)?" + Pattern.quote(name) + "([,:].*)?");
            List<String> rest = lines.subList(start, lines.size());
            return relation.equals("above") ? lines.subList(0, start) : rest.subList(0, rest.indexOf(".end"));
        }

        private static int firstMatch(List<String> lines, String pattern) {
            return lines.indexOf(lines.stream()
                    .filter(line -> line.matches(pattern))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no line is like " + pattern)));
        }

        private static List<String> without(char mark, String hunk) {
            return hunk.lines()
                    .filter(line -> line.charAt(0) != mark)
                    .map(line -> line.substring(1))
                    .toList();
        }
    }
}
