package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every link and picture in the project's pages leads to a file, and to a heading if it names one. */
class DocumentLinksTest {
    private static final List<String> FOLDERS = List.of("..", "../spec/manual", "../ide", ".");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

    @TestFactory
    Stream<DynamicTest> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String folder : FOLDERS) {
            // The samples' pages lie as deep as tutorial/01-sprite/README.md.
            try (Stream<Path> files = Files.walk(Path.of(folder), folder.equals(".") ? 3 : 1)) {
                files.filter(file -> file.toString().endsWith(".md") && !file.startsWith("./target"))
                        .forEach(pages::add);
            }
        }
        assertThat(pages).contains(Path.of("../README.md"), Path.of("./druaga/README.md"));
        return pages.stream().map(page -> dynamicTest(page.toString(), () -> check(page)));
    }

    private static void check(Path page) throws IOException {
        for (String link : matches(LOCAL_LINK, page)) {
            String[] parts = link.split("#", -1);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).as("%s in %s", link, page).exists();
            if (parts.length > 1) {
                assertThat(matches(HEADING, target))
                        .map(DocumentLinksTest::anchor)
                        .as("%s in %s", link, page)
                        .contains(parts[1]);
            }
        }
    }

    /** As GitHub makes them. */
    private static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                .replace(' ', '-');
    }

    private static List<String> matches(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
