package jobcon.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code jobcon completion}: prints a shell completion script. */
@Command(
        name = "completion",
        description = "Print a script that makes Tab complete jobcon in bash and zsh.",
        footer = {
            "",
            "Save it:                      jobcon completion > ~/.jobcon-completion",
            "Add to ~/.bashrc or ~/.zshrc: source ~/.jobcon-completion"
        })
final class CompletionSubcommand implements Subcommand {
    @Spec
    CommandSpec self;

    @Override
    public ExitStatus run(Terminal terminal) {
        terminal.out().print(AutoComplete.bash(self.root().name(), self.root().commandLine()));
        return ExitStatus.SUCCESS;
    }
}
