package jobcon.ide.bench;

import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.project.Workspace;
import jobcon.lsp.LspClient;
import jobcon.spec.file.UserFolders;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentIdentifier;

/**
 * Times the language server through its pipes, beside the services as the IDE's window calls them, and prints rows for
 * the manual's page on performance. Its arguments are a main source, which is never saved, and a scratch folder.
 */
public final class ProtocolBenchmark {
    private static final int WARM_UP = 8;
    private static final int ROUNDS = 11;
    /** Past the server's delay after an edit, so that its build has begun. */
    private static final int BUILD_START_MILLIS = 55;

    private final Map<String, List<Double>> millis = new LinkedHashMap<>();

    private ProtocolBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        new ProtocolBenchmark().run(Path.of(arguments[0]).toAbsolutePath().normalize(), Path.of(arguments[1]));
        System.exit(0);
    }

    private void run(Path main, Path home) throws Exception {
        String text = Files.readString(main);
        Position caret = new Position(
                (int) text.substring(0, text.indexOf("update_sound"))
                        .chars()
                        .filter(c -> c == '\n')
                        .count(),
                22);
        Semaphore ideBuilds = new Semaphore(0);
        Workspace ide = new Workspace(new UserFolders(home, home), EventQueue::invokeLater);
        TextBuffer buffer = onEventThread(() -> {
            ide.builds().onBuild(build -> ideBuilds.release());
            ide.openProject(main);
            return ide.buffer(main);
        });
        ideBuilds.acquire();
        try (LspClient client = LspClient.start(home)) {
            TextDocumentIdentifier id = client.open(main, text);
            client.awaitBuild(id);
            for (int round = 0; round < WARM_UP + ROUNDS; round++) {
                String warning = "edit " + round + ".";
                String edited = text.replace("\n.main\n", "\n.main\n.warning \"" + warning + "\"\n");
                time("edit to the whole build, in the IDE's services", () -> {
                    EventQueue.invokeLater(() -> buffer.setText(edited));
                    ideBuilds.acquire();
                    return edited;
                });
                time("edit to diagnostics, through the protocol", () -> {
                    client.change(id, edited);
                    return client.awaitDiagnostics(id, found -> found.toString().contains(warning));
                });
                client.awaitBuild(id);
                client.change(id, text);
                Thread.sleep(BUILD_START_MILLIS);
                time(
                        "hover during a build",
                        () -> LspClient.await(client.documents().hover(new HoverParams(id, caret))));
                time(
                        "completion during a build",
                        () -> LspClient.await(client.documents().completion(new CompletionParams(id, caret))));
                client.awaitBuild(id);
            }
        }
        System.out.printf(
                "%n## The language server%n%n| work | median | slowest of %d |%n| --- | --- | --- |%n", ROUNDS);
        millis.forEach((work, all) -> {
            List<Double> sorted = all.stream().skip(WARM_UP).sorted().toList();
            System.out.printf(
                    Locale.ROOT, "| %s | %.1f ms | %.1f ms |%n", work, sorted.get(ROUNDS / 2), sorted.get(ROUNDS - 1));
        });
    }

    private void time(String work, Callable<?> action) throws Exception {
        long start = System.nanoTime();
        Objects.requireNonNull(action.call(), work);
        millis.computeIfAbsent(work, key -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
    }

    private static <T> T onEventThread(Callable<T> action) throws Exception {
        FutureTask<T> task = new FutureTask<>(action);
        EventQueue.invokeLater(task);
        return task.get();
    }
}
