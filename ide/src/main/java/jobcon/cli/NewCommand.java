package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Make a project that runs.")
final class NewCommand implements Subcommand {
    /** These describe the sample, and would soon be untrue of a project. */
    private static final Pattern NOT_COPIED = Pattern.compile("README\\.md|screenshot\\.png|.*\\.input");

    private static final Pattern SAVE_ID = Pattern.compile("(?m)^(\\h*\\.saveid\\h+\"[^\"\n]*)\"");
    private static final int ID_LETTERS = 8;

    @Parameters(paramLabel = "DIR", description = "The project's folder. No file in it is replaced.")
    Path folder;

    @Option(names = "--from", paramLabel = "SAMPLE", description = "The sample to start from; by default, hello.")
    String sample = BundledSamples.DEFAULT;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        BundledSamples samples = BundledSamples.load();
        if (!samples.names().contains(sample)) {
            throw new UsageException(
                    "there is no sample named " + sample + "; choose from " + String.join(", ", samples.names()));
        }
        Map<String, Bytes> files = samples.filesOf(sample);
        files.keySet().removeIf(NOT_COPIED.asMatchPredicate());
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw FileException.writing(folder.resolve(name), "it already exists; choose another folder");
            }
        }
        for (Map.Entry<String, Bytes> file : files.entrySet()) {
            byte[] contents = file.getValue().toArray();
            UserFile.writeWithFolders(
                    folder.resolve(file.getKey()), file.getKey().endsWith(".asm") ? withOwnSaveId(contents) : contents);
        }
        terminal.out()
                .println("Made " + folder.resolve(GamePaths.MAIN_SOURCE)
                        + ". To play it as you edit, use jobcon run with its folder and --watch.");
        return ExitStatus.SUCCESS;
    }

    /** A copy of a game must not share the original's saved data. */
    private static byte[] withOwnSaveId(byte[] source) {
        String suffix = UUID.randomUUID().toString().substring(0, ID_LETTERS);
        return SAVE_ID.matcher(new String(source, UTF_8))
                .replaceFirst("$1-" + suffix + "\"")
                .getBytes(UTF_8);
    }
}
