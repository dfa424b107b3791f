package jobcon.compatibility;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each line of a release's {@code java-api.txt} is a public type and the signature of a public member. */
class JavaApiTest {
    private static final List<String[]> PROMISED = Release.all().stream()
            .flatMap(release -> release.lines("java-api.txt").stream())
            .map(line -> line.split(" ", 2))
            .toList();

    @Test
    void everyPromisedMemberIsThere() throws ClassNotFoundException {
        assertThat(PROMISED).isNotEmpty();
        for (String[] promise : PROMISED) {
            Class<?> type = Class.forName(promise[0]);
            assertThat(type).isPublic();
            assertThat(signatures(type)).as(promise[0]).contains(promise[1]);
        }
    }

    @Test
    void theManualNamesEachOfThem() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../spec/manual/compatibility.md"));
        for (String[] promise : PROMISED) {
            String member = promise[1].replaceFirst("\\(.*", "").replaceFirst(".* ", "");
            assertThat(rows.stream().filter(row -> row.startsWith("| `" + promise[0] + "` |")))
                    .as(promise[0])
                    .singleElement()
                    .asString()
                    .containsPattern("`" + member + "\\b");
        }
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> fields = Stream.of(type.getFields()).map(field -> head(field, field.getGenericType()));
        Stream<String> constructors = Stream.of(type.getConstructors()).map(made -> "new" + tail(made));
        Stream<String> methods =
                Stream.of(type.getMethods()).map(method -> head(method, method.getGenericReturnType()) + tail(method));
        return Stream.concat(fields, Stream.concat(constructors, methods));
    }

    private static String head(Member member, Type result) {
        return (Modifier.isStatic(member.getModifiers()) ? "static " : "") + names(result) + " " + member.getName();
    }

    private static String tail(Executable code) {
        String thrown = names(code.getGenericExceptionTypes());
        return "(" + names(code.getGenericParameterTypes()) + ")" + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    /** Without their packages. */
    private static String names(Type... types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(", ")).replaceAll("\\w+\\.", "");
    }
}
