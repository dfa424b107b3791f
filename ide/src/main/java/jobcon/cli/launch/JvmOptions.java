package jobcon.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The options with which a JVM runs a command best. The {@code jobcon} script reads the same table. */
public final class JvmOptions {
    private static final String TABLE = "jvm-options.txt";

    /** The words that start a line of the table, but are no commands. */
    private static final List<String> NOT_COMMANDS = List.of("#", "all", "play");

    private JvmOptions() {}

    /** The options for the arguments of a command line. */
    public static List<String> of(List<String> arguments) {
        String command = arguments.isEmpty() || NOT_COMMANDS.contains(arguments.get(0)) ? "ide" : arguments.get(0);
        if (command.equals("run") && arguments.size() == 2) {
            command = "play";
        }
        List<String> own = rowsFor(command);
        List<String> options = rowsFor("all");
        options.addAll(own.isEmpty() ? rowsFor("ide") : own);
        return options;
    }

    private static List<String> rowsFor(String command) {
        List<String> options = new ArrayList<>();
        try (InputStream table = Objects.requireNonNull(JvmOptions.class.getResourceAsStream(TABLE))) {
            for (String row : new String(table.readAllBytes(), UTF_8).split("\n", -1)) {
                List<String> words = List.of(row.split(" ", -1));
                if (List.of(words.get(0).split(",", -1)).contains(command)) {
                    options.addAll(words.subList(1, words.size()));
                }
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return options;
    }
}
