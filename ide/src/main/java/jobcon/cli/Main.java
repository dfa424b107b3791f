package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.PrintWriter;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Collectors;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: parses the arguments, runs a subcommand, and turns every failure into a message and a status. */
@Command(
        name = "jobcon",
        description = "A fantasy console whose games are written as arcade-style jobs.",
        customSynopsis = {
            "jobcon [FILE]           the IDE, on a source, a folder or a cartridge",
            "       jobcon FILE --input F   the same, with an input file replayed",
            "       jobcon COMMAND ..."
        },
        footer = {"", "To begin:  jobcon  alone, or  jobcon new mygame  and  jobcon run mygame --watch"})
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            NewSubcommand.class,
            AsmSubcommand.class,
            RunSubcommand.class,
            TestSubcommand.class,
            PlaytestSubcommand.class,
            DisSubcommand.class,
            ExportSubcommand.class,
            ImportSubcommand.class,
            LspSubcommand.class,
            DapSubcommand.class,
            CompletionSubcommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        // Under a Turkish locale, Java cannot find a font whose name has a capital I.
        Locale.setDefault(Locale.ENGLISH);
        // Picocli would load java.sql and java.time for types that no option has.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        HeadStart.begin(List.of(arguments));
        System.exit(run(Terminal.system(), arguments).code());
    }

    static ExitStatus run(Terminal terminal, String... arguments) {
        try {
            checkJarLocation(Main.class.getProtectionDomain().getCodeSource().getLocation());
            if (IdeSubcommand.isMeantBy(
                    List.of(arguments), COMMANDS.stream().map(Main::nameOf).collect(Collectors.toSet()))) {
                WindowedRun.prepare();
                CommandLine ide = configured(new CommandLine(new IdeSubcommand()));
                ide.parseArgs(arguments);
                return run(ide, terminal);
            }
            CommandLine commands =
                    configured(commandsFor(arguments)).setOut(new PrintWriter(terminal.out(), true, UTF_8));
            List<CommandLine> path = commands.parseArgs(arguments).asCommandLineList();
            ExitStatus status = run(path.get(path.size() - 1), terminal);
            terminal.flush();
            return status;
        } catch (ParameterException mistake) {
            if (mistake.getCause() instanceof FileException illegalPath) {
                terminal.report(illegalPath);
                return ExitStatus.BAD_INPUT;
            }
            terminal.printMessage("jobcon: error: " + mistake.getMessage());
            if (mistake instanceof UnmatchedArgumentException unmatched) {
                guess(unmatched).ifPresent(guess -> terminal.printMessage("  help: did you mean " + guess + "?"));
            }
            terminal.printMessage(
                    "  help: see " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help");
            return ExitStatus.BAD_USAGE;
        } catch (FileException problem) {
            terminal.report(problem);
            return ExitStatus.BAD_INPUT;
        } catch (RuntimeException | VirtualMachineError failure) {
            Throwable bug =
                    failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
            StackTraceElement[] trace = bug.getStackTrace();
            terminal.printMessage("jobcon: internal error: " + bug + (trace.length == 0 ? "" : " at " + trace[0]));
            terminal.printMessage("  help: this is a fault in Jobcon, not in your game; please report it");
            return ExitStatus.INTERNAL_ERROR;
        }
    }

    /** Java cannot read the jar's library, samples or manual under a folder whose name ends in "!". */
    static void checkJarLocation(URL classes) throws FileException {
        // In a jar: URL, the first !/ ends the path of the jar.
        if (classes.getPath().endsWith(".jar") && classes.getPath().contains("!/")) {
            throw new FileException("jobcon: error: Java cannot read Jobcon's files under a folder whose name ends in !"
                    + "\n  help: rename that folder, or move Jobcon out of it");
        }
    }

    private static CommandLine configured(CommandLine commands) {
        // A file's name may begin with @.
        return commands.setExpandAtFiles(false)
                .registerConverter(Path.class, UserPath::of)
                .registerConverter(Integer.class, text -> wholeNumber(text, Integer::valueOf))
                .registerConverter(Long.class, text -> wholeNumber(text, Long::valueOf));
    }

    /** Picocli's own message names the Java type. */
    private static <T> T wholeNumber(String text, Function<String, T> parse) {
        try {
            return parse.apply(text);
        } catch (NumberFormatException malformed) {
            throw new CommandLine.TypeConversionException(
                    text + (text.matches("-?\\d+") ? " is too large" : " is not a whole number"));
        }
    }

    /** Reading every command's options would take a fifth of a small build's time, so a named command loads only its own. */
    private static CommandLine commandsFor(String... arguments) {
        CommandLine commands = new CommandLine(new Main());
        for (Class<?> command : COMMANDS) {
            // Completion describes all the others.
            if (arguments.length > 0
                    && command != CompletionSubcommand.class
                    && nameOf(command).equals(arguments[0])) {
                return commands.addSubcommand(command);
            }
        }
        COMMANDS.forEach(commands::addSubcommand);
        return commands;
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    /** Suggests a correction. A file name given instead of a command is most likely a game to play. */
    private static Optional<String> guess(UnmatchedArgumentException mistake) {
        boolean commandExpected = mistake.getCommandLine().getParent() == null;
        return mistake.getUnmatched().stream()
                .findFirst()
                .filter(word -> commandExpected && new File(word).exists())
                .map(game -> "jobcon run " + game)
                .or(() -> mistake.getSuggestions().stream().findFirst());
    }

    private static ExitStatus run(CommandLine chosen, Terminal terminal) throws FileException {
        if (chosen.isVersionHelpRequested()) {
            // The version comes from the jar's manifest, so unpackaged classes have none.
            String number = Main.class.getPackage().getImplementationVersion();
            terminal.out().println("jobcon " + (number == null ? "(unpackaged)" : number));
            return ExitStatus.SUCCESS;
        }
        if (chosen.isUsageHelpRequested() || !(chosen.getCommand() instanceof Subcommand subcommand)) {
            chosen.usage(chosen.getOut());
            return ExitStatus.SUCCESS;
        }
        HeadStart.await();
        try {
            return subcommand.run(terminal);
        } catch (UsageException mistake) {
            throw new ParameterException(chosen, mistake.getMessage(), mistake);
        }
    }
}
