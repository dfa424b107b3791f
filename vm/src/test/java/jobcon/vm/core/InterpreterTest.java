package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    private static final int LARGEST_METHOD_THAT_HOTSPOT_COMPILES = 8000;

    @Test
    void theHotLoopIsSmallEnoughToBeCompiled() throws IOException {
        try (InputStream in = Interpreter.class.getResourceAsStream("Interpreter.class")) {
            assertThat(in.readAllBytes().length)
                    .as("the whole class, and so any method of it")
                    .isLessThan(LARGEST_METHOD_THAT_HOTSPOT_COMPILES);
        }
    }
}
