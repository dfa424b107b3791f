package jobcon.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.ide.service.project.Project;
import jobcon.ide.shell.Ide;
import jobcon.spec.file.FileException;
import jobcon.vm.player.Player;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobcon [FILE [--input F]]}: opens the IDE. */
@Command(name = "jobcon")
final class IdeSubcommand implements Subcommand {
    private static final String INPUT = "--input";

    @Parameters(paramLabel = "FILE", arity = "0..1")
    @Nullable
    Path given;

    @Option(names = INPUT, paramLabel = "F")
    @Nullable
    Path input;

    /** Whether the arguments ask for the IDE. A plain word that names no file is more likely a misspelt command. */
    static boolean isMeantBy(List<String> arguments, Set<String> commands) {
        if (arguments.isEmpty() || isInputOption(arguments.get(0))) {
            return true;
        }
        if (arguments.size() > 1 && !isInputOption(arguments.get(1))) {
            return false;
        }
        String word = arguments.get(0);
        return !word.startsWith("-") && !commands.contains(word) && (new File(word).exists() || !word.matches("\\w*"));
    }

    private static boolean isInputOption(String word) {
        return word.equals(INPUT) || word.startsWith(INPUT + "=");
    }

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        if (input != null && given == null) {
            throw new UsageException("--input needs a game to play on: jobcon FILE --input " + input);
        }
        if (given != null) {
            // A file that cannot be opened is better reported here than behind a window.
            Project.find(given);
        }
        Optional<NamedInput> played = input == null ? Optional.empty() : Optional.of(NamedInput.read(input));
        try {
            Ide.run(Optional.ofNullable(given), played);
        } catch (Player.NoDisplayException none) {
            throw new FileException("jobcon: error: cannot open the IDE: " + none.getMessage()
                    + "\n  help: jobcon --help lists the commands that need no window");
        }
        return ExitStatus.SUCCESS;
    }
}
