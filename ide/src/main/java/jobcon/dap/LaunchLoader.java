package jobcon.dap;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.test.TestService;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;

/** Loads the game or test that a launch names. Build errors go to the debug console, and fail the future. */
final class LaunchLoader implements AutoCloseable {
    private final AdapterContext context;
    private final TestService tests;

    LaunchLoader(AdapterContext context) {
        this.context = context;
        tests = new TestService(context.workspace());
    }

    CompletableFuture<LoadedGame> load(LaunchArguments launch) throws FileException {
        Project project = context.workspace().openProject(launch.program());
        if (project.isCartridge()) {
            if (launch.test().isPresent()) {
                throw new RequestFailure("A cartridge has no tests. Give the game's source as \"program\".");
            }
            return CompletableFuture.completedFuture(
                    LoadedGame.withoutSource(CartridgeFile.read(project.main())).withSourcesBeside(project.main()));
        }
        return context.workspace().builds().current().thenCompose(build -> {
            List<Diagnostic> diagnostics = launch.test().isPresent()
                    ? build.diagnostics()
                    : build.assembly().diagnostics();
            print(diagnostics);
            Optional<Diagnostic> error =
                    diagnostics.stream().filter(Diagnostic::isError).findFirst();
            if (error.isPresent()) {
                throw new RequestFailure("The build failed: " + error.get().headline());
            }
            return launch.test()
                    .map(this::loadTest)
                    .orElseGet(() -> CompletableFuture.completedFuture(
                            LoadedGame.of(build).orElseThrow()));
        });
    }

    void print(List<Diagnostic> diagnostics) {
        diagnostics.forEach(found -> context.print(
                found.isError() ? OutputEventArgumentsCategory.STDERR : OutputEventArgumentsCategory.CONSOLE,
                found.render()));
    }

    private CompletableFuture<LoadedGame> loadTest(String name) {
        CompletableFuture<LoadedGame> game = new CompletableFuture<>();
        tests.prepareDebug(name, game::complete, problem -> game.completeExceptionally(new RequestFailure(problem)));
        return game;
    }

    @Override
    public void close() {
        tests.close();
    }
}
