package jobcon.samples;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The cartridges of {@link ConformanceTest} as one test for each folder. Only {@code tools/mutate} runs it: PIT takes longer
 * to start a test than most cartridges take to run.
 */
class ConformanceByFolder {
    private static final Assembler ASSEMBLER = new Assembler();
    private static final Map<String, List<ConformanceCase>> FOLDERS = new TreeMap<>();
    private static final Map<String, Cartridge> BUILT = new HashMap<>();

    @BeforeAll
    static void findTheCartridges() throws IOException {
        if (FOLDERS.isEmpty()) {
            FOLDERS.putAll(ConformanceCase.all().stream()
                    .collect(Collectors.groupingBy(
                            each -> each.file().getParent().toString())));
        }
    }

    @TestFactory
    Stream<DynamicTest> aFrameAtATime() {
        return FOLDERS.entrySet().stream()
                .map(folder ->
                        dynamicTest(folder.getKey(), () -> folder.getValue().forEach(ConformanceByFolder::check)));
    }

    private static void check(ConformanceCase each) {
        each.check(BUILT.computeIfAbsent(each.name(), name -> each.build(ASSEMBLER)), Machine::runFrame);
    }
}
