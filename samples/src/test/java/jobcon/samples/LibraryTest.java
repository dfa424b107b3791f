package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import jobcon.assembler.SymbolIndex.Entry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** What holds for every file of the standard library. */
class LibraryTest {
    private static final Path PAGE = Path.of("../spec/manual/library.md");
    private static final String GENERATED = "<!-- generated from the comments in std/ -->\n\n";

    static List<String> files() {
        return Library.FILES;
    }

    /** The monitor is an interrupt handler, so to include it is to use it. */
    static Stream<String> passiveFiles() {
        return Library.FILES.stream().filter(file -> !file.equals("monitor"));
    }

    @Test
    void allFilesBuildTogetherInSilence() {
        assertThat(Library.WHOLE.renderDiagnostics()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("passiveFiles")
    void aFileBuildsAloneAndCostsNothingUntilUsed(String file) {
        String main = ".main\n@idle: wait\njmp @idle\n.end\n";
        var bare = Play.text(main).machine().cartridge();
        var including = Play.text(Library.include(file) + main).machine().cartridge();

        assertThat(including.program().rom()).isEqualTo(bare.program().rom());
        assertThat(including.debugInfo().variables()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyPublicNameHasAHeader(String file) {
        assertThat(LibraryReference.introduction(file)).isNotBlank();
        assertThat(Library.names(file).stream()
                        .flatMap(entry -> Stream.concat(Stream.of(entry), Library.fields(entry).stream()))
                        .filter(entry -> entry.comment().isBlank())
                        .map(Entry::name))
                .isEmpty();
    }

    @Test
    void everyFileHasATestThatMustRunAllOfIt() {
        Stream<String> covered = ReflectionSupport.streamAllClassesInPackage(
                        "jobcon.samples", type -> type.isAnnotationPresent(CoversLibrary.class), name -> true)
                .flatMap(type ->
                        Arrays.stream(type.getAnnotation(CoversLibrary.class).value()));

        assertThat(covered).containsAll(Library.FILES);
    }

    @Test
    void whatNoTestRunsIsNoticed() {
        assertThat(new LibraryCoverage().unused("coin")).containsExactly("read_coin", "unless_paid");
    }

    @Test
    void theReferenceMatchesTheComments() throws IOException {
        String page = Files.readString(PAGE);
        assertThat(page).contains(GENERATED);
        String fresh = page.substring(0, page.indexOf(GENERATED)) + GENERATED + LibraryReference.text();
        if (Boolean.getBoolean("update")) {
            Files.writeString(PAGE, fresh);
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage("%s is stale: run LibraryTest with -Dupdate", PAGE)
                .isEqualTo(fresh);
    }
}
