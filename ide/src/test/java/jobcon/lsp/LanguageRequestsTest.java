package jobcon.lsp;

import static jobcon.lsp.LspClient.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.ide.service.language.HoverInfo;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that declares no capabilities edits a project with CRLF line ends and text outside ASCII. */
class LanguageRequestsTest {
    private static final String MAIN = """
                    .include "lib.asm"
                    .music  "song.mml"
            SPEED = 2                               ; café <b>
            .job    walker, sprite
                    loop
                        push    d
                        sleep   SPEED
                        pop     d
                        nudge   65, SPEED
                    end
            .end
            .if     0
                    nop
            .end
            .main
                    spawn   walker
                    loop
                        wait
                        dispatch
                    end
            .end
            """.replace("\n", "\r\n");
    private static final String LIB = """
            ; Moves the sprite.
            .macro  nudge tile, step
                    mov     [spr.tile], tile
                    add     [spr.x], step
            .end
            """;
    private static final String SONG = "envelope pluck 15..0\n\ntune theme\n0: @pluck c e\n1: @pluck g\n";

    @TempDir
    Path folder;

    private LspClient client;
    private TextDocumentService server;
    private TextDocumentIdentifier main;

    @BeforeEach
    void openProject() throws IOException {
        Files.writeString(folder.resolve("main.asm"), MAIN);
        Files.writeString(folder.resolve("lib.asm"), LIB);
        Files.writeString(folder.resolve("song.mml"), SONG);
        client = LspClient.start(folder.resolve("home"));
        server = client.documents();
        main = client.open(folder.resolve("main.asm"));
    }

    @AfterEach
    void close() {
        client.close();
    }

    @Test
    void navigatesAndExplains() {
        Location nudge = await(server.definition(new DefinitionParams(main, new Position(8, 13))))
                .getLeft()
                .get(0);
        assertThat(nudge.getUri()).endsWith("lib.asm");
        assertThat(nudge.getRange()).isEqualTo(range(1, 8, 13));
        assertThat(
                        await(server.references(
                                        new ReferenceParams(main, new Position(2, 0), new ReferenceContext(false))))
                                .stream()
                                .map(Location::getRange))
                .containsExactly(range(6, 20, 25), range(8, 24, 29));
        MarkupContent hover = await(server.hover(new HoverParams(main, new Position(6, 21))))
                .getContents()
                .getRight();
        assertThat(hover.getKind()).isEqualTo("plaintext");
        assertThat(hover.getValue()).startsWith("SPEED = 2\n\ncafé <b>\n\nValue: 2");
        SignatureHelp help = await(server.signatureHelp(new SignatureHelpParams(main, new Position(8, 24))));
        assertThat(help.getSignatures().get(0).getLabel()).isEqualTo("nudge tile, step");
        assertThat(help.getActiveParameter()).isEqualTo(1);
        CompletionItem best = await(server.completion(new CompletionParams(main, new Position(8, 15))))
                .getRight()
                .getItems()
                .get(0);
        assertThat(best.getTextEdit().getLeft()).isEqualTo(new TextEdit(range(8, 12, 15), "nudge"));
    }

    @Test
    void describesTheStructure() {
        assertThat(await(server.inlayHint(
                        new InlayHintParams(main, new Range(new Position(0, 0), new Position(11, 0))))))
                .map(hint ->
                        hint.getPosition().getLine() + " " + hint.getLabel().getLeft())
                .containsExactly("6 stack 2/16, yields", "8 stack 0/16");
        assertThat(await(server.foldingRange(new FoldingRangeRequestParams(main))))
                .contains(new FoldingRange(3, 10), new FoldingRange(4, 9));
        assertThat(await(server.documentSymbol(new DocumentSymbolParams(main))))
                .hasSize(3)
                .allMatch(Either::isLeft);
        assertThat(await(client.server().getWorkspaceService().symbol(new WorkspaceSymbolParams("NUDG")))
                        .<Integer>map(List::size, List::size))
                .isEqualTo(1);

        List<Integer> data =
                await(server.semanticTokensFull(new SemanticTokensParams(main))).getData();
        List<String> tokens = new ArrayList<>();
        for (int i = 0, line = 0, start = 0; i < data.size(); i += 5) {
            line += data.get(i);
            start = (data.get(i) == 0 ? start : 0) + data.get(i + 1);
            tokens.add(MAIN.lines()
                            .toList()
                            .get(line)
                            .substring(start, start + data.get(i + 2))
                            .strip() + " "
                    + SemanticTokenEncoder.LEGEND.getTokenTypes().get(data.get(i + 3)));
        }
        assertThat(tokens)
                .contains("walker class", "nudge macro", "sleep keyword", "; café <b> comment", "nop comment");
    }

    @Test
    void renamesInUnsavedTextAndGivesReasons() {
        client.change(client.open(folder.resolve("lib.asm")), "; 😀\n" + LIB);
        assertThat(places(await(server.rename(new RenameParams(main, new Position(8, 13), "shove")))))
                .containsExactlyInAnyOrder("lib.asm 2:8", "main.asm 8:12");
        assertThatThrownBy(() -> await(server.rename(new RenameParams(main, new Position(2, 1), "walker"))))
                .hasMessageContaining("walker is already defined");
        assertThatThrownBy(() -> await(server.prepareRename(new PrepareRenameParams(main, new Position(5, 13)))))
                .hasMessageContaining("Only a name that the program defines");
    }

    @Test
    void renamesInEveryProjectThatSharesTheDefinition() throws IOException {
        Path other = Files.createDirectory(folder.resolve("other")).resolve("game.asm");
        Files.writeString(other, "\n" + MAIN.replace("lib.asm", "../lib.asm").replace("song.mml", "../song.mml"));
        client.awaitBuild(client.open(other));
        assertThat(places(await(server.rename(new RenameParams(main, new Position(8, 13), "shove")))))
                .containsExactlyInAnyOrder("lib.asm 1:8", "main.asm 8:12", "game.asm 9:12");
    }

    @Test
    void editsKeepTheLineEnds() {
        client.change(
                main, MAIN.replace("        spawn   walker", " spawn walker").replace("push    d", "push d"));
        assertThat(await(server.formatting(new DocumentFormattingParams(main, new FormattingOptions(4, true)))))
                .hasSize(2);
        assertThat(await(server.rangeFormatting(
                        new DocumentRangeFormattingParams(main, new FormattingOptions(4, true), range(5, 0, 3)))))
                .containsExactly(new TextEdit(range(5, 17, 17), "   "));

        client.change(main, MAIN.replace("        spawn   walker", "        call    read_pads"));
        CodeAction fix = await(server.codeAction(
                        new CodeActionParams(main, range(15, 17, 17), new CodeActionContext(List.of()))))
                .get(0)
                .getRight();
        assertThat(fix.getDiagnostics()).hasSize(1);
        assertThat(fix.getEdit().getChanges().get(main.getUri()).get(0).getNewText())
                .contains(".include \"std/")
                .contains("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void aPlainYieldNeedsNoHint() {
        client.change(main, MAIN.replace("sleep   SPEED", "yield"));
        assertThat(await(server.inlayHint(new InlayHintParams(main, range(6, 0, 17)))))
                .map(hint -> hint.getLabel().getLeft())
                .containsExactly("stack 2/16");
    }

    @Test
    void aClientWithoutCodeActionLiteralsGetsCommands() {
        ClientCapabilities capabilities = new ClientCapabilities();
        capabilities.setWorkspace(new WorkspaceClientCapabilities());
        capabilities.getWorkspace().setApplyEdit(true);
        try (LspClient old = LspClient.start(folder.resolve("home"), capabilities)) {
            old.open(main.getUri(), MAIN.replace("spawn   walker", "call    read_pads"));
            Command fix = await(old.documents()
                            .codeAction(
                                    new CodeActionParams(main, range(15, 17, 17), new CodeActionContext(List.of()))))
                    .get(0)
                    .getLeft();
            await(old.server()
                    .getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams(fix.getCommand(), fix.getArguments())));
            assertThat(old.awaitAppliedEdit()
                            .getChanges()
                            .get(main.getUri())
                            .get(0)
                            .getNewText())
                    .contains(".include \"std/");
        }
    }

    @Test
    void formattingKeepsAByteOrderMark() {
        client.change(main, "\uFEFF" + MAIN);
        assertThat(await(server.formatting(new DocumentFormattingParams(main, new FormattingOptions(4, true)))))
                .isEmpty();
    }

    @Test
    void servesMml() {
        TextDocumentIdentifier song = client.open(folder.resolve("song.mml"));
        assertThat(await(server.definition(new DefinitionParams(song, new Position(3, 5))))
                        .getLeft())
                .map(Location::getRange)
                .containsExactly(range(0, 9, 14));
        assertThat(places(await(server.rename(new RenameParams(song, new Position(3, 5), "soft")))))
                .containsExactly("song.mml 0:9", "song.mml 3:4", "song.mml 4:4");
        assertThat(places(await(server.rename(new RenameParams(song, new Position(2, 6), "intro")))))
                .containsExactly("song.mml 2:5");
        assertThat(await(server.foldingRange(new FoldingRangeRequestParams(song))))
                .containsExactly(new FoldingRange(2, 4));
        assertThat(await(server.formatting(new DocumentFormattingParams(song, new FormattingOptions(4, true)))))
                .isEmpty();
    }

    @Test
    void commentsStayTextInMarkdown() {
        assertThat(Markup.MARKDOWN
                        .of(new HoverInfo("a ``` b", "# [x](y) <b> *a_b* `[x]`\n  1. two", List.of()))
                        .getValue())
                .isEqualTo(
                        "````jobcon\na ``` b\n````\n\n\\# \\[x\\](y) \\<b\\> \\*a_b\\* `[x]`  \n\u00A0\u00A01\\. two");
    }

    private static Range range(int line, int start, int end) {
        return new Range(new Position(line, start), new Position(line, end));
    }

    private static List<String> places(WorkspaceEdit edit) {
        List<String> places = new ArrayList<>();
        edit.getChanges()
                .forEach((uri, edits) -> edits.stream()
                        .map(change -> change.getRange().getStart())
                        .forEach(at -> places.add(Path.of(URI.create(uri)).getFileName() + " " + at.getLine() + ":"
                                + at.getCharacter())));
        return places;
    }
}
