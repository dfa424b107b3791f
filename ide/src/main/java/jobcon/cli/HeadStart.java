package jobcon.cli;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import jobcon.assembler.Assembler;
import jobcon.spec.support.DaemonThreads;

/** Does a command's first work on another core, while a new JVM is still parsing the command line. It changes no result. */
final class HeadStart {
    private static final List<String> BUILDING = List.of("asm", "run", "test", "playtest", "export");

    /** Most of a small program's build time goes on loading and linking the assembler. */
    private static final String SMALL_PROGRAM = """
            .main
                    loop
                        call    step if a == 1
                        wait
                    end
            .end
            .proc   step
                    mov     a, 1
                    ret
            .end
            """;

    private static CompletableFuture<?> build = CompletableFuture.completedFuture(null);

    private HeadStart() {}

    /** The arguments have not been checked, so this only guesses what they ask for. */
    static void begin(List<String> arguments) {
        if (arguments.isEmpty() || !BUILDING.contains(arguments.get(0))) {
            return;
        }
        if (arguments.get(0).equals("run") && !arguments.contains("--headless")) {
            WindowedRun.prepare();
        }
        if (arguments.size() > 1 && !arguments.get(1).endsWith(".cart")) {
            build = CompletableFuture.runAsync(
                    () -> Assembler.assemble(SMALL_PROGRAM), work -> DaemonThreads.start("jobcon-warm-up", work));
        }
    }

    /** Call before the command runs, so that two threads never initialise the assembler's classes at once. */
    static void await() {
        build.join();
    }
}
