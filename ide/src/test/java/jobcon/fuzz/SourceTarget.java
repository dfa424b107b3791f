package jobcon.fuzz;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;
import jobcon.ide.service.language.FoldRegion;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.SourceOutline;
import jobcon.ide.service.language.format.SourceFormatter;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.file.TextFile;

/** A whole build with its proofs, listing, report and index, and what the editor makes of the same text. */
public final class SourceTarget {
    private static final int LARGEST_SEED = 2_000;
    private static final Map<String, byte[]> FILES = Map.of(
            "a.png", Seeds.read(Path.of("../samples/tutorial/10-export/actors.png")),
            "a.mml", Seeds.read(Path.of("../samples/tutorial/10-export/sounds.mml")),
            "a.csv", new byte[] {'0', ',', '1'});

    private SourceTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Assembly assembly = Builds.checked(input, FILES);
        assembly.cartridge().ifPresent(CartridgeFormat::encode);
        assembly.listing();
        assembly.report();
        assembly.assetLayout();

        String text = TextFile.decode(input).text();
        SourceDocument source = new SourceDocument(Path.of("main.asm").toAbsolutePath(), text);
        SourceFormatter.format(source);
        SourceOutline.of(source);
        FoldRegion.of(source);
        LanguageService language = new LanguageService(Optional.of(assembly), Optional.empty());
        language.gutter(source);
        language.symbols();
        language.hover(source, text.length() / 2);
        language.definition(source, text.length() / 2);
    }

    static List<byte[]> seeds() {
        return Stream.of("assembler/src/test/resources", "samples/src/test/resources")
                .flatMap(folder -> Seeds.files(folder, ".asm").stream())
                .filter(seed -> seed.length <= LARGEST_SEED)
                .toList();
    }
}
