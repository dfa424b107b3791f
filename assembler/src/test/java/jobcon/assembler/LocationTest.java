package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import org.junit.jupiter.api.Test;

class LocationTest {
    @Test
    void inASentenceAPlaceHasNoFoldersButTheLibrarys() {
        SourceFile own = new SourceFile(Path.of("games/swarm/hive.asm").toAbsolutePath(), false, List.of());
        SourceFile library = new SourceFile(Path.of("std/fade.asm"), true, List.of());

        assertThat(new Location(own, 108, 9, 5).brief()).isEqualTo("hive.asm:108");
        assertThat(new Location(library, 7, 9, 5).brief()).isEqualTo("std/fade.asm:7");
    }
}
