package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.cart.FormatException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is done to a source, the build ends in a cartridge that loads or in an error that can be shown. */
class DamagedSourceProperties {
    private static final Pattern PIECE = Pattern.compile("[.@$]?\\w+|\"[^\"\\n]*\"|\\n|\\S");

    private final List<List<String>> sources = new ArrayList<>();

    DamagedSourceProperties() throws IOException {
        for (Path file : CorpusTest.sourcesIn("corpus")) {
            String code = Files.readString(file).replaceAll("(?m)(^| );.*", "");
            sources.add(
                    PIECE.matcher(code).results().map(piece -> piece.group()).toList());
        }
    }

    @Property(tries = 500, seed = "2")
    void nothingEscapesAsAnException(@ForAll Random random) throws FormatException {
        List<String> pieces = new ArrayList<>(pick(sources, random));
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(pieces.size());
            String other = pick(random.nextBoolean() ? pieces : pick(sources, random), random);
            switch (random.nextInt(3)) {
                case 0 -> pieces.remove(at);
                case 1 -> pieces.add(at, other);
                default -> pieces.set(at, other);
            }
        }
        Assembly assembly = Assembler.assemble(String.join(" ", pieces).replaceAll("([<>=!&|]) ([<>=&|])", "$1$2"));
        assembly.symbols();
        if (assembly.cartridge().isPresent()) {
            assertThat(CartridgeFormat.decode(CartridgeFormat.encode(assembly.orThrow())))
                    .isEqualTo(assembly.orThrow());
            assertThat(assembly.listing() + assembly.report()).contains("ROM");
        } else {
            assertThat(assembly.renderDiagnostics()).contains(": error: ");
        }
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
