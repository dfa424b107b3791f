package jobcon.samples;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A test class that tries library macros with each form of each argument. Every public macro needs a case in one. */
interface MacroCases {
    List<MacroCase> cases();

    @TestFactory
    default Stream<DynamicTest> eachFormOfEachArgument() {
        return cases().stream().map(one -> DynamicTest.dynamicTest(one.macro, () -> new MacroTrials(one).check()));
    }
}
