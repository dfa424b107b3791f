package jobcon.ide.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void everyPageIsInTheJarAndInTheContents() {
        assertThat(Stream.concat(
                        Stream.of(Manual.CONTENTS), Manual.pages().stream().map(MarkdownPage::name)))
                .containsExactlyInAnyOrder(new File("../spec/manual").list((folder, name) -> name.endsWith(".md")));
    }

    @Test
    void everyLinkLeadsToAPageAndAHeading() {
        assertThat(Manual.pages())
                .allSatisfy(page -> assertThat(page.links())
                        .filteredOn(link -> !link.startsWith("../") && !link.startsWith("https:"))
                        .allSatisfy(link -> {
                            String[] parts = link.split("#", -1);
                            MarkdownPage target = Manual.page(parts[0].isEmpty() ? page.name() : parts[0])
                                    .orElseThrow();
                            if (parts.length > 1) {
                                assertThat(target.sections())
                                        .extracting(MarkdownPage.Section::anchor)
                                        .contains(parts[1]);
                            }
                        }));
    }

    @Test
    void theMarksAroundGeneratedTablesDoNotShow() {
        assertThat(Manual.pages()).noneMatch(page -> page.html(80, 600).contains("!--"));
    }
}
