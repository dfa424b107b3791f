package jobcon.cli;

import java.nio.file.Path;
import jobcon.cli.GameLoader.Loaded;
import jobcon.ide.workspace.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.vm.web.WebPage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write one HTML file that plays a game in a browser.", sortOptions = false)
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "CART|SRC", description = "A cartridge, a source file, or a folder with a main.asm.")
    Path given;

    @Option(names = "-o", paramLabel = "F.html", description = "The page to write; by default, beside the game.")
    @Nullable
    Path output;

    @Mixin
    BuildFlags build;

    @Option(names = "--strip", description = "Leave names and source lines out of the page.")
    boolean strip;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        build.checkApplyTo(given);
        Loaded game = new GameLoader(build.options()).load(given);
        terminal.say(game.messages());
        if (game.cartridge().isEmpty()) {
            return ExitStatus.BAD_INPUT;
        }
        Path page = output == null ? GamePaths.outputFor(GamePaths.file(given), WebPage.EXTENSION) : output;
        new Outputs(game.inputs().files()).check(OutputKind.WEB_PAGE, page);
        Cartridge cartridge = game.cartridge().get();
        WebPage.write(page, strip ? cartridge.stripped() : cartridge);
        return ExitStatus.SUCCESS;
    }
}
