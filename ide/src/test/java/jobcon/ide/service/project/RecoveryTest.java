package jobcon.ide.service.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.ChildJvm;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import org.junit.jupiter.api.Test;

class RecoveryTest extends WorkspaceTestBase {
    private static final String TYPED = "; naïve 日本 \\u0041 =:#\n\n  " + WorkspaceFixture.GAME;

    /** Another IDE, which types, says when its draft is on disk, and runs until it is killed. */
    static final class OtherIde {
        public static void main(String[] arguments) throws Exception {
            WorkspaceFixture desk = new WorkspaceFixture(Path.of(arguments[0]));
            desk.open().setText(TYPED);
            desk.until(() -> !desk.drafts().isEmpty());
            System.out.println("typed");
            System.in.read();
        }
    }

    @Test
    void textIsLeftToARunningIdeAndComesBackOnceThatIsKilled() throws Exception {
        desk.write("main.asm", WorkspaceFixture.GAME);
        Process other = ChildJvm.of(List.of("-XX:TieredStopAtLevel=1"), OtherIde.class, root.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(other.inputReader(UTF_8).readLine()).isEqualTo("typed");
            assertThat(workspace.projectsToRecover()).isEmpty();
            TextBuffer here = desk.open();
            assertThat(here.text()).isEqualTo(WorkspaceFixture.GAME);
            here.setText("mine");
            desk.until(() -> desk.drafts().size() == 2);
            workspace.discardEdits();
            restart();
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertThat(workspace.projectsToRecover()).containsExactly(desk.main);
        TextBuffer buffer = desk.open();
        desk.settle();
        assertThat(buffer.text()).isEqualTo(TYPED);
        assertThat(buffer.diskState()).isEqualTo(TextBuffer.DiskState.IN_SYNC);
        assertThat(desk.notices).containsExactly("Unsaved changes were recovered in main.asm.");
        assertThat(desk.main).hasContent(WorkspaceFixture.GAME);

        desk.await(workspace.save(buffer));
        restart();
        assertThat(desk.home.resolve("unsaved")).isEmptyDirectory();
    }

    @Test
    void textThatWasNeitherSavedNorDiscardedOutlivesAnyNumberOfClosings() throws FileException {
        desk.open("old").setText("mine");
        workspace.closeProject();
        assertThat(desk.open().text()).isEqualTo("mine");
        restart();
        assertThat(desk.open().text()).isEqualTo("mine");
        workspace.discardEdits();
        restart();
        assertThat(desk.open().text()).isEqualTo("old");
    }

    @Test
    void aFileThatChangedMeanwhileIsAConflictAndStaysOne() throws FileException {
        desk.open("old").setText("mine");
        restart();
        desk.write("main.asm", "theirs");
        for (int i = 0; i < 2; i++) {
            TextBuffer buffer = desk.open();
            desk.settle();
            assertThat(buffer.text()).isEqualTo("mine");
            assertThat(buffer.diskState()).isEqualTo(TextBuffer.DiskState.CONFLICT);
            restart();
        }
    }

    @Test
    void theTextOfAProjectThatIsGoneComesBackInTheNextOne() throws Exception {
        desk.open("old").setText("mine");
        restart();
        Files.delete(desk.main);
        workspace.openProject(desk.write("other.asm", WorkspaceFixture.GAME));
        assertThat(workspace.dirtyBuffers())
                .extracting(TextBuffer::path, TextBuffer::text, TextBuffer::diskState)
                .containsExactly(tuple(desk.main, "mine", TextBuffer.DiskState.DELETED));
    }

    @Test
    void whenTwoIdesLeftTextForOneFileNeitherIsLost() throws FileException {
        try (WorkspaceFixture second = new WorkspaceFixture(root)) {
            desk.open("old").setText("one");
            second.open().setText("two");
        }
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            restart();
            texts.add(desk.open().text());
            workspace.discardEdits();
        }
        assertThat(texts).containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void aDamagedDraftIsReportedAndLeft() throws Exception {
        Path draft = desk.home.resolve("unsaved/run/x.properties");
        UserFile.writeWithFolders(draft, "version=1\ntext=half".getBytes(UTF_8));
        desk.open("old");
        desk.settle();
        assertThat(desk.notices).singleElement().asString().contains("x.properties is damaged");
        assertThat(draft).exists();
    }

    @Test
    void theUserIsToldWhenDraftsCannotBeKeptAndTheyAreTriedAgain() throws Exception {
        UserFile.writeWithFolders(desk.home.resolve("unsaved"), new byte[0]);
        desk.open("old").setText("mine");
        desk.until(() -> !desk.notices.isEmpty());

        Files.delete(desk.home.resolve("unsaved"));
        desk.until(() -> !desk.drafts().isEmpty());
        assertThat(desk.drafts().get(0)).content().contains("mine");
        assertThat(desk.notices).singleElement().asString().startsWith("Unsaved text would not survive a crash");
    }

    @Test
    void aListenerThatFailsIsReportedAndHarmsNothing() throws FileException {
        TextBuffer buffer = desk.open("old");
        Subscription broken = workspace.onBufferState(changed -> {
            throw new IllegalStateException("broken");
        });
        buffer.setText("mine");
        broken.cancel();
        assertThat(takeBugs()).extracting(Throwable::getMessage).containsExactly("broken");
        desk.until(() -> !desk.drafts().isEmpty());
    }
}
