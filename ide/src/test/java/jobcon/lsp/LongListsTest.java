package jobcon.lsp;

import static jobcon.lsp.LspClient.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Requests that list the names of a whole program. */
class LongListsTest {
    @TempDir
    Path folder;

    @Test
    void aLongListIsCutAndTypingMoreFindsTheRest() throws IOException {
        String text = ".main\n@idle: mov a, SPEED_1499\njmp @idle\n.end\n"
                + IntStream.range(0, 1500)
                        .mapToObj(i -> "SPEED_" + i + " = 1\n")
                        .collect(Collectors.joining())
                + "SPEED = 2\n";
        try (LspClient client = LspClient.start(folder.resolve("home"))) {
            TextDocumentIdentifier main = client.open(Files.writeString(folder.resolve("main.asm"), text));
            client.awaitBuild(main);

            CompletionList all = complete(client, main, "@idle: mov a, SPEED");
            assertThat(all.isIncomplete()).isTrue();
            assertThat(all.getItems())
                    .hasSize(1000)
                    .first()
                    .extracting(CompletionItem::getLabel)
                    .isEqualTo("SPEED");
            assertThat(all.getItems().stream().map(CompletionItem::getSortText)).isSorted();
            assertThat(complete(client, main, "@idle: mov a, SPEED_1499").getItems())
                    .extracting(CompletionItem::getLabel)
                    .containsExactly("SPEED_1499");
            assertThat(symbols(client, "speed")).hasSize(1000).contains("SPEED");
            assertThat(symbols(client, "speed_1499")).containsExactly("SPEED_1499");
        }
    }

    @Test
    void aNameThatTheAssemblerGivesTheLibraryIsNotListed() {
        try (LspClient client = LspClient.start(folder.resolve("home"))) {
            client.awaitBuild(client.open(
                    Path.of("../samples/skyraid/main.asm").toAbsolutePath().normalize()));

            assertThat(symbols(client, "tile_player")).contains("_tile_players").doesNotContain("_TILE_PLAYER_BYTES");
        }
    }

    private static CompletionList complete(LspClient client, TextDocumentIdentifier id, String typed) {
        return await(client.documents().completion(new CompletionParams(id, new Position(1, typed.length()))))
                .getRight();
    }

    @SuppressWarnings("deprecation") // The server sends the form that a minimal client understands.
    private static List<String> symbols(LspClient client, String query) {
        return await(client.server().getWorkspaceService().symbol(new WorkspaceSymbolParams(query)))
                .map(
                        old -> old.stream().map(SymbolInformation::getName).toList(),
                        current ->
                                current.stream().map(WorkspaceSymbol::getName).toList());
    }
}
