package jobcon.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class JarDesugarerTest {
    @Test
    void desugaredCodeGivesTheResultsOfTheJvmsOwnLinkage() throws Exception {
        Map<String, byte[]> entries = new HashMap<>();
        for (Class<?> type : DesugaringSample.class.getNestMembers()) {
            String name = type.getName().replace('.', '/') + ".class";
            try (InputStream classFile = type.getResourceAsStream("/" + name)) {
                entries.put(name, classFile.readAllBytes());
            }
        }

        JarDesugarer.desugar(entries);

        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String name) {
                byte[] classFile = entries.get(name.replace('.', '/') + ".class");
                return defineClass(name, classFile, 0, classFile.length);
            }
        };
        var constructor = loader.loadClass(DesugaringSample.class.getName()).getDeclaredConstructor();
        constructor.setAccessible(true);
        assertThat(((Supplier<?>) constructor.newInstance()).get()).isEqualTo(new DesugaringSample().get());
        assertThat(entries.values()).noneMatch(bytes -> new String(bytes, ISO_8859_1).contains("LambdaMetafactory"));
    }
}
