package jobcon.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A release's files stay as it left them, whatever an editor, a script or git's line ends would do. */
class FrozenTest {
    private static final String SUMS = "SHA256SUMS";

    @ParameterizedTest
    @MethodSource("jobcon.compatibility.Release#all")
    void noFileIsChangedOrLost(Release release) throws Exception {
        List<String> sums = new ArrayList<>();
        for (Path file : release.files()) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
            String name = release.folder().relativize(file).toString().replace(File.separatorChar, '/');
            sums.add(HexFormat.of().formatHex(digest) + "  ./" + name);
        }
        assertThat(release.lines(SUMS)).isNotEmpty().isSubsetOf(sums);
    }
}
