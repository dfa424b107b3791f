package jobcon.cli;

import java.nio.file.Path;
import java.util.Locale;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.ide.service.export.AppExporter;
import jobcon.ide.service.export.JarExporter;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.vm.web.WebPage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobcon export}: writes a game as a web page, a jar or an application. */
@Command(
        name = "export",
        description = "Write a game as a web page, a Java program or an application.",
        sortOptions = false)
final class ExportSubcommand implements Subcommand {
    @Parameters(paramLabel = "CART|SRC", description = "A cartridge, a source file, or a folder with a main.asm.")
    Path given;

    @Option(
            names = "-o",
            paramLabel = "F.html|F.jar|DIR",
            description = "The page or jar to write, or the folder to put the application in."
                    + " By default, it goes beside the game.")
    @Nullable
    Path output;

    @Option(names = "--app", description = "Make an application for this system, with its own Java runtime.")
    boolean app;

    @Mixin
    BuildOptionsMixin build;

    @Option(names = "--strip", description = "Leave out names and source lines.")
    boolean strip;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        build.checkApplyTo(given);
        if (app && (outputEndsWith(JarExporter.EXTENSION) || outputEndsWith(WebPage.EXTENSION))) {
            throw new UsageException("with --app, -o names a folder, not a page or a jar");
        }
        LoadResult game = new GameLoader(build.options()).load(given);
        terminal.printMessage(game.messages());
        if (game.cartridge().isEmpty()) {
            return ExitStatus.BAD_INPUT;
        }
        Cartridge cartridge =
                strip ? game.cartridge().get().stripped() : game.cartridge().get();
        Path source = GamePaths.file(given);
        if (app) {
            Path folder = output == null ? source.resolveSibling("") : output;
            terminal.out().println(AppExporter.write(folder, cartridge, JarExporter.nameFor(source)));
            return ExitStatus.SUCCESS;
        }
        Path file = output == null ? GamePaths.outputFor(source, WebPage.EXTENSION) : output;
        OutputPathCheck outputs = new OutputPathCheck(game.inputs().files());
        if (outputEndsWith(JarExporter.EXTENSION)) {
            outputs.check(OutputKind.GAME_JAR, file);
            JarExporter.write(file, cartridge, JarExporter.nameFor(source));
        } else {
            outputs.check(OutputKind.WEB_PAGE, file);
            WebPage.write(file, cartridge);
        }
        return ExitStatus.SUCCESS;
    }

    private boolean outputEndsWith(String extension) {
        return output != null && output.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
