package jobcon.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTablesTest {
    private static final Pattern TABLE = Pattern.compile("(<!-- table: (\\S+) -->\n).*?(<!-- end -->)", Pattern.DOTALL);

    @ParameterizedTest
    @ValueSource(strings = {"machine", "cpu", "video", "sound", "cheatsheet"})
    void tablesMatchTheCode(String name) throws IOException {
        Path page = Path.of("manual", name + ".md");
        String text = Files.readString(page);
        assertThat(text).containsPattern(TABLE);

        String fresh = TABLE.matcher(text)
                .replaceAll(table -> Matcher.quoteReplacement(
                        table.group(1) + "\n" + ManualTables.named(table.group(2)) + "\n" + table.group(3)));
        if (Boolean.getBoolean("update")) {
            Files.writeString(page, fresh);
        }

        assertThat(Files.readString(page))
                .as("%s is stale: run mvn test -pl spec -Dupdate", page)
                .isEqualTo(fresh);
    }
}
