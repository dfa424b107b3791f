package jobcon.ide.shell;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.spec.file.UserFolders;
import jobcon.vm.player.Player;
import jobcon.vm.player.WindowSupport;
import jobcon.vm.player.desktop.MacAppEvents;

public final class Ide {
    static final String ERROR_LOG = "errors.log";

    private Ide() {}

    /** Returns when the user has closed the window and all state is written to disk. */
    public static void run(Optional<Path> file, Optional<NamedInput> input) throws Player.NoDisplayException {
        MacAppEvents.configure(MacAppEvents.JOBCON);
        WindowSupport.requireDisplay();
        UserFolders folders = UserFolders.ofThisUser();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> {
                            IdeWindow shell = new IdeWindow(folders, projectsHome(folders));
                            shell.services().window().addWindowListener(new WindowAdapter() {
                                @Override
                                public void windowClosed(WindowEvent event) {
                                    closed.complete(null);
                                }
                            });
                            Thread.setDefaultUncaughtExceptionHandler(errorHandler(shell, folders));
                            shell.start(file.map(given -> given.toAbsolutePath().normalize()));
                            input.ifPresent(shell::play);
                        },
                        SwingUtilities::invokeLater)
                .join();
        closed.join();
    }

    /** The default folder for projects: {@code ~/Jobcon}, or a folder under JOBCON_HOME if that is set. */
    private static Path projectsHome(UserFolders folders) {
        if (!System.getenv().getOrDefault("JOBCON_HOME", "").isBlank()) {
            return folders.data().toAbsolutePath().resolve("games");
        }
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), "Jobcon");
    }

    static InternalErrorHandler errorHandler(IdeWindow shell, UserFolders folders) {
        return new InternalErrorHandler(
                folders.data().resolve(ERROR_LOG), text -> shell.services().error("Internal Error", text));
    }
}
