package jobcon.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.samples.TutorialPage.Listing;
import org.junit.jupiter.api.Test;

/** The tutorial's pages say what its folders hold. {@link TutorialGameTest} plays them. */
class TutorialPagesTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^)#]+)(?:#([^)]+))?\\)");

    private final List<TutorialPage> pages = TutorialPage.all();

    @Test
    void typingWhatThePagesShowGivesEachSourceInTurn() {
        assertThat(pages).hasSize(11);
        String typed = "";
        for (TutorialPage page : pages) {
            List<Listing> kept =
                    page.listings().stream().filter(Listing::isKept).toList();
            typed = type(typed, kept.stream().filter(listing -> !listing.isFix()));
            // Each reader's project has an id of its own.
            assertThat(typed).as("%s", page).isEqualTo(page.read("main.asm").replaceFirst(" *\\.saveid .*\n", ""));
            typed = type(typed, kept.stream().filter(Listing::isFix));
        }
    }

    @Test
    void eachMistakeGivesTheErrorOnThePage() {
        TutorialPage page = page("05-proofs");
        Path main = page.folder().resolve("main.asm");
        List<Listing> mistakes = page.listings().stream()
                .filter(listing -> listing.error().isPresent())
                .toList();

        for (Listing mistake : mistakes) {
            String errors = build(main, mistake.typedInto(page.read("main.asm")))
                    .renderDiagnostics()
                    .replace(main.toString(), "main.asm");
            assertThat(errors.strip())
                    .isEqualToNormalizingNewlines(mistake.error().orElseThrow().strip());
        }
        assertThat(mistakes.stream().map(mistake -> mistake.error().orElseThrow()))
                .zipSatisfy(
                        List.of("[lost-register]", "[stack]", "[no-yield]", "[work-area]"),
                        (error, proof) -> assertThat(error).contains(proof));
    }

    @Test
    void theMistakeLeftAsAnExerciseIsRefusedToo() {
        TutorialPage page = page("05-proofs");
        String source = page.read("main.asm").replace("        pop     b\n", "");

        assertThat(build(page.folder().resolve("main.asm"), source).diagnostics())
                .extracting(Diagnostic::code)
                .contains("stack");
    }

    @Test
    void theSoundPageShowsAllOfItsMml() {
        TutorialPage page = page("08-sound");

        assertThat(page.listings())
                .filteredOn(listing -> listing.language().equals("mml"))
                .extracting(Listing::code)
                .containsExactly(page.read("sounds.mml"));
    }

    /** A reader copies each asset once. */
    @Test
    void anAssetStaysAsItWasFirstGiven() throws IOException {
        Path last = pages.get(pages.size() - 1).folder();
        for (TutorialPage page : pages) {
            try (Stream<Path> files = Files.list(page.folder())) {
                assertThat(files.filter(file -> file.toString().matches(".*(?<!screenshot)\\.(png|csv|mml)")))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(last.resolve(file.getFileName())));
            }
        }
    }

    @Test
    void everyPageIsInTheContentsAndLeadsOn() throws IOException {
        TutorialPage contents = new TutorialPage(TutorialPage.ROOT);
        assertLinksLeadSomewhere(contents);
        for (int i = 0; i < pages.size(); i++) {
            String text = pages.get(i).read("README.md");
            assertThat(contents.read("README.md")).contains(linkTo(pages.get(i), ""));
            assertThat(text).contains("\n## Try it\n");
            if (i + 1 < pages.size()) {
                assertThat(text).contains("Next: " + linkTo(pages.get(i + 1), "../"));
            }
            assertLinksLeadSomewhere(pages.get(i));
        }
    }

    private static String linkTo(TutorialPage page, String prefix) {
        String heading = page.read("README.md").lines().findFirst().orElseThrow();
        assertThat(heading).startsWith("# ");
        return "[" + heading.substring(2) + "](" + prefix + page.folder().getFileName() + "/README.md)";
    }

    private static void assertLinksLeadSomewhere(TutorialPage page) throws IOException {
        for (Matcher link = LINK.matcher(page.read("README.md")); link.find(); ) {
            Path target = page.folder().resolve(link.group(1));
            assertThat(target).isRegularFile();
            if (link.group(2) != null) {
                assertThat(Files.readString(target).toLowerCase(Locale.ROOT))
                        .contains("# " + link.group(2).replace('-', ' ') + "\n");
            }
        }
    }

    private static String type(String source, Stream<Listing> listings) {
        String typed = source;
        for (Listing listing : listings.toList()) {
            typed = listing.typedInto(typed);
        }
        return typed;
    }

    private static Assembly build(Path main, String source) {
        return new Assembler()
                .assemble(main, Sources.disk().with(Map.of(main, source.getBytes(UTF_8))), Options.DEFAULT);
    }

    private static TutorialPage page(String name) {
        return new TutorialPage(TutorialPage.ROOT.resolve(name));
    }
}
