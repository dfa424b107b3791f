package jobcon.vm.history.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import jobcon.spec.debuginfo.VariableInfo;
import org.junit.jupiter.api.Test;

class GameBuildTest {
    private static final String LEVEL = """
            <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
              <objectgroup name="people"/>
            </map>
            """;

    @Test
    void anObjectTablesProgressIsTheLibrarysButAUsersUnderscoredNameIsNot() {
        GameBuild build = LiveEditRig.build("""
                .var score: word
                .objects people, "level.tmx"
                .proc count
                .var _progress: byte
                    inc [_progress]
                    ret
                .end
                .main
                    call count
                    inc [people._progress]
                    loop
                        inc [score]
                    end
                .end
                """, Map.of("level.tmx", LEVEL));

        assertThat(build.cartridge().debugInfo().variable("people._progress")).isPresent();
        assertThat(build.ownVariables())
                .extracting(VariableInfo::name)
                .containsExactlyInAnyOrder("score", "count._progress");
    }
}
