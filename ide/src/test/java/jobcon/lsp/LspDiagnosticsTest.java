package jobcon.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.ide.service.files.FileTrees;
import jobcon.ide.service.settings.ProjectSettings;
import jobcon.ide.service.settings.PropertyFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LspDiagnosticsTest {
    private static final String MAIN = ".main\n        loop\n            wait\n        end\n.end\n";
    private static final String MISTAKE = "LIMIT = nowhere\n";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private LspClient client;

    @BeforeEach
    void start() {
        client = LspClient.start(home);
    }

    @AfterEach
    void stop() {
        client.close();
    }

    @Test
    void unsavedTextIsBuiltAndNothingIsStored() throws IOException {
        Path main = write("main.asm", MAIN);
        TextDocumentIdentifier id = client.open(main, MISTAKE + MAIN);
        Diagnostic problem = errors(id).get(0);
        assertEquals("unknown-name", problem.getCode().getLeft());
        assertEquals(range(0, 8, 0, 15), problem.getRange());
        client.change(id, MAIN);
        assertEquals(List.of(), client.awaitBuild(id));
        assertEquals(List.of(), FileTrees.entries(home));
    }

    @Test
    void aGamesErrorIsPublishedBeforeItsTestsAreBuilt() throws IOException {
        String game = MAIN + ".test \"idle\"\n        frames 1\n.end\n";
        TextDocumentIdentifier id = client.open(write("main.asm", game));
        assertEquals(List.of(), client.awaitBuild(id));
        client.change(id, MISTAKE + game);
        client.awaitBuild(id);
        // Only the message that follows the whole build carries the document's version.
        List<Boolean> versioned = client.history().stream()
                .filter(message -> hasError(message.getDiagnostics()))
                .map(message -> message.getVersion() != null)
                .toList();
        assertEquals(List.of(false, true), versioned);
    }

    @Test
    void aProofsPathIsInRelatedLocations() throws IOException {
        TextDocumentIdentifier id = client.open(write("main.asm", """
                .main
                        loop
                            call uneven
                            wait
                        end
                .end
                .proc uneven
                        if a == 1
                            push a
                        end
                        ret
                .end
                """));
        Diagnostic proof = errors(id).get(0);
        assertTrue(proof.getRelatedInformation() != null, proof::toString);
        List<Integer> lines = proof.getRelatedInformation().stream()
                .map(note -> note.getLocation().getRange().getStart().getLine())
                .toList();
        assertTrue(lines.contains(8), proof::toString);
    }

    @Test
    void positionsCountUtf16UnitsWithEveryLineEnd() throws IOException {
        for (String end : List.of("\n", "\r\n", "\r")) {
            String text = "\uFEFF; é\n.print \"\uD83D\uDE00é\", 1\n" + MAIN;
            TextDocumentIdentifier id = client.open(write(end.hashCode() + "/main.asm", text.replace("\n", end)));
            assertEquals(List.of(), errors(id));
            client.change(id, new TextDocumentContentChangeEvent(range(1, 14, 1, 99), "nowhere"));
            assertEquals(range(1, 14, 1, 21), errors(id).get(0).getRange());
        }
    }

    @Test
    void aNestedFileFindsAMainSourceOfAnyName() throws IOException {
        write("game.asm", "SIZE = 2\n.include \"a/all.inc\"\n" + MAIN);
        write("a/all.inc", ".include \"b/c/d/e/deep.asm\"\n");
        TextDocumentIdentifier id = client.open(write("a/b/c/d/e/deep.asm", "TWICE = SIZE * 2\n"));
        assertEquals(List.of(), errors(id));
        client.change(id, MISTAKE);
        assertEquals(1, errors(id).size());
    }

    @Test
    void aSharedFileIsCheckedInBothGames() throws IOException {
        write("one/main.asm", "ONE = 1\n.include \"../common/shared.asm\"\n" + MAIN);
        write("two/main.asm", "TWO = 2\n.include \"../common/shared.asm\"\n" + MAIN);
        TextDocumentIdentifier id = client.open(write("common/shared.asm", "FIRST = ONE\nSECOND = TWO\n"));
        assertEquals(
                Set.of(0, 1),
                errors(id).stream()
                        .map(error -> error.getRange().getStart().getLine())
                        .collect(Collectors.toSet()));
    }

    @Test
    void aFileThatNothingIncludesSaysSoUntilItIsIncluded() throws IOException {
        TextDocumentIdentifier main = client.open(write("main.asm", MAIN));
        TextDocumentIdentifier part = client.open(write("part.asm", MISTAKE));
        assertEquals("not-included", client.awaitBuild(part).get(0).getCode().getLeft());
        client.change(main, ".include \"part.asm\"\n" + MAIN);
        assertEquals(
                1, client.awaitDiagnostics(part, LspDiagnosticsTest::hasError).size());
    }

    @Test
    void closingAFileDropsItsUnsavedText() throws IOException {
        TextDocumentIdentifier main =
                client.open(write("main.asm", ".include \"size.asm\"\nTWICE = SIZE * 2\n" + MAIN));
        TextDocumentIdentifier size = client.open(write("size.asm", "SIZE = 1\n"), "\n");
        client.awaitDiagnostics(main, LspDiagnosticsTest::hasError);
        client.documents().didClose(new DidCloseTextDocumentParams(size));
        client.awaitDiagnostics(main, found -> !hasError(found));
    }

    @Test
    void createdChangedAndDeletedAssetsAreNoticed() throws IOException {
        TextDocumentIdentifier main = client.open(write("main.asm", ".music \"songs.mml\"\n" + MAIN));
        assertEquals(1, errors(main).size());
        Path songs = write("songs.mml", "???\n");
        TextDocumentIdentifier id = new TextDocumentIdentifier(songs.toUri().toString());
        client.awaitDiagnostics(id, LspDiagnosticsTest::hasError);
        write("songs.mml", "\n");
        client.awaitDiagnostics(id, List::isEmpty);
        client.awaitDiagnostics(main, found -> !hasError(found));
        Files.delete(songs);
        client.awaitDiagnostics(main, LspDiagnosticsTest::hasError);
    }

    @Test
    void documentsWithoutAProjectAreBuiltAlone() throws IOException {
        assertEquals(
                1, errors(client.open("untitled:Untitled-1", MISTAKE + MAIN)).size());
        TextDocumentIdentifier song = client.open(write("loose.mml", "???\n"));
        assertFalse(errors(song).isEmpty());
        client.documents().didClose(new DidCloseTextDocumentParams(song));
        client.awaitDiagnostics(song, List::isEmpty);
    }

    @Test
    void aLooseSongIsNotBuiltWithTheGamesTests() throws IOException {
        write("main.asm", "SIZE = 1\n" + MAIN);
        Path tests = write("tests/size.asm", ".test \"size\"\nmov a, SIZE\nmov b, MISSING\n.end\n");
        TextDocumentIdentifier song = client.open(write("loose.mml", "tune theme\nc d e\n"));
        assertEquals(List.of(), errors(song));
        assertEquals(
                List.of(range(2, 7, 2, 14)),
                errors(client.open(tests)).stream().map(Diagnostic::getRange).toList());
    }

    @Test
    void windowsUrisAreAnsweredAsTheClientSpeltThem() {
        for (String root : List.of("file:///c%3A/My%20Games/caf%C3%A9", "file:///D:/games")) {
            client.open(root + "/main.asm", ".include \"part.asm\"\nSIZE = 1\n" + MAIN);
            TextDocumentIdentifier part = client.open(root + "/part.asm", "TWICE = SIZE * 2\n" + MISTAKE);
            assertEquals(
                    List.of(range(1, 8, 1, 15)),
                    errors(part).stream().map(Diagnostic::getRange).toList());
        }
        assertEquals(Optional.of("C:/a b/c+d.asm"), DocumentUris.fileName("file:///c%3A/a%20b/c+d.asm", true));
        assertEquals(Optional.of("//host/share/a.asm"), DocumentUris.fileName("file://host/share/a.asm", true));
        DocumentUris uris = new DocumentUris(new UserFolders(home, home), Map.of());
        Path sibling = uris.path("file:///c%3A/game/main.asm").resolveSibling("a b.asm");
        assertEquals("file:///c%3A/game/a%20b.asm", uris.uri(sibling));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileOpenedThroughALinkBelongsToItsProject() throws IOException {
        TextDocumentIdentifier main = client.open(write("game/main.asm", ".include \"size.asm\"\nTWO = 2\n" + MAIN));
        Path link = Files.createSymbolicLink(folder.resolve("link.asm"), write("game/size.asm", "\n"));
        assertEquals(List.of(), errors(main));
        TextDocumentIdentifier id = client.open(link, "SIZE = TWO\n" + MISTAKE);
        assertEquals(
                List.of(range(1, 8, 1, 15)),
                errors(id).stream().map(Diagnostic::getRange).toList());
    }

    @Test
    void theIdesBuildOptionsApply() throws IOException, FileException {
        Path main = write("main.asm", "TWICE = LEVEL * 2\n" + MAIN);
        PropertyFile.write(ProjectSettings.file(new UserFolders(home, home), main), Map.of("define.1", "LEVEL"));
        assertEquals(List.of(), errors(client.open(main)));
    }

    @Test
    void aFileInAnIncludeFolderFindsItsGame() throws IOException, FileException {
        Path main = write("game/main.asm", ".include \"size.asm\"\nTWO = 2\n" + MAIN);
        Path shared = write("common/size.asm", "SIZE = TWO\n" + MISTAKE);
        PropertyFile.write(
                ProjectSettings.file(new UserFolders(home, home), main),
                Map.of("include.1", folder.resolve("common").toString()));
        client.close();
        client = LspClient.start(home, new ClientCapabilities(), folder);
        assertEquals(
                List.of(range(1, 8, 1, 15)),
                errors(client.open(shared)).stream().map(Diagnostic::getRange).toList());
    }

    @Test
    void aBurstOfEditsEndsWithTheLastTextsProblems() throws IOException {
        TextDocumentIdentifier id = client.open(write("main.asm", MAIN));
        for (int line = 0; line <= 20; line++) {
            client.change(id, "\n".repeat(line) + MISTAKE + MAIN);
        }
        assertEquals(
                List.of(range(20, 8, 20, 15)),
                errors(id).stream().map(Diagnostic::getRange).toList());
    }

    @Test
    void aTestFileThatTheClientReportsIsAnnounced() throws IOException {
        client.awaitBuild(client.open(write("main.asm", MAIN)));
        Path file = write("tests/new.asm", ".test \"fresh\"\n        nop\n.end\n");
        client.server()
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(file.toUri().toString(), FileChangeType.Created))));
        assertEquals(
                List.of("fresh"),
                client.awaitAnnouncedTests().tests().stream()
                        .map(ProjectTests.Item::name)
                        .toList());
    }

    @Test
    void testsAreListedAndChecked() throws IOException {
        write("main.asm", "SIZE = 2\n" + MAIN);
        Path file = write("tests/size.asm", "\n.test \"the size\"\n        mov a, SIZE\n.end\n");
        List<ProjectTests> projects = LspClient.await(
                client.server().tests(new ProjectTests.Params(folder.toUri().toString())));
        assertEquals(
                List.of(List.of(new ProjectTests.Item("the size", file.toUri().toString(), range(1, 0, 3, 4)))),
                projects.stream().map(ProjectTests::tests).toList());
        TextDocumentIdentifier id = client.open(file, Files.readString(file) + MISTAKE);
        assertEquals(
                List.of(range(4, 8, 4, 15)),
                errors(id).stream().map(Diagnostic::getRange).toList());
    }

    @Test
    void aLibraryFileIsAReadOnlyFileOnDisk() throws IOException {
        DocumentUris uris = new DocumentUris(new UserFolders(home, home), Map.of());
        String uri = uris.uri(Path.of("std/pad.asm"));
        assertEquals(Path.of("std/pad.asm"), uris.path(uri));
        TextDocumentIdentifier id = client.open(Path.of(URI.create(uri)));
        assertEquals(List.of(), client.awaitBuild(id));
    }

    private List<Diagnostic> errors(TextDocumentIdentifier id) {
        return client.awaitBuild(id).stream()
                .filter(found -> found.getSeverity() == DiagnosticSeverity.Error)
                .toList();
    }

    private static boolean hasError(List<Diagnostic> found) {
        return found.stream().anyMatch(one -> one.getSeverity() == DiagnosticSeverity.Error);
    }

    private static Range range(int line, int column, int endLine, int endColumn) {
        return new Range(new Position(line, column), new Position(endLine, endColumn));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
