package jobcon.bench;

import java.nio.file.Path;

/** Prints a table. The arguments are its name, the checkout of release 0.1, and the scratch folder of {@code tools/bench}. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Path.of(arguments[2]);
        Comparison releases = new Comparison(
                new Release(Path.of("..").toRealPath(), scratch.resolve("current")),
                new Release(Path.of(arguments[1]), scratch.resolve("old")));
        switch (arguments[0]) {
            case "machine" -> new MachineTables(releases).printMachine();
            case "games" -> new MachineTables(releases).printGames();
            case "analysis" -> new MachineTables(releases).printAnalysis();
            case "assembler" -> new AssemblerTable(releases).print();
            case "start" -> new StartTable(releases).print();
            default -> throw new IllegalArgumentException("there is no table " + arguments[0]);
        }
    }
}
