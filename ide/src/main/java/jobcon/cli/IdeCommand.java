package jobcon.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.ide.shell.Ide;
import jobcon.ide.workspace.Project;
import jobcon.spec.file.FileException;
import jobcon.vm.player.Player;

/** {@code jobcon} alone, or with one file. */
record IdeCommand(Optional<String> given) implements Subcommand {
    /** A plain word that names no file is more likely a command misspelt. */
    static boolean isMeantBy(List<String> arguments, Set<String> commands) {
        if (arguments.size() != 1) {
            return arguments.isEmpty();
        }
        String word = arguments.get(0);
        return !word.startsWith("-") && !commands.contains(word) && (new File(word).exists() || !word.matches("\\w*"));
    }

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        Optional<Path> file = given.map(Path::of);
        if (file.isPresent()) {
            // A file that cannot be opened is better reported here than behind a window.
            Project.find(file.get());
        }
        try {
            Ide.run(file);
        } catch (Player.NoDisplayException none) {
            throw new FileException("jobcon: error: cannot open the IDE: " + none.getMessage()
                    + "\n  help: jobcon --help lists the commands that need no window");
        }
        return ExitStatus.SUCCESS;
    }
}
