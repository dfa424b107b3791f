package jobcon.spec.file;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where Jobcon keeps a user's settings and saved data. Neither folder need exist yet. */
public record UserFolders(Path settings, Path data) {
    public static UserFolders ofThisUser() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static UserFolders of(String system, Path home, Map<String, String> environment) {
        Optional<Path> chosen = folder(environment, "JOBCON_HOME");
        if (chosen.isPresent()) {
            return both(chosen.get());
        }
        if (system.startsWith("Windows")) {
            return both(folder(environment, "APPDATA")
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Jobcon"));
        }
        if (system.startsWith("Mac")) {
            return both(home.resolve("Library/Application Support/Jobcon"));
        }
        // Java reads user.home from the password file, but users expect $HOME to take precedence.
        Path base = folder(environment, "HOME").orElse(home);
        return new UserFolders(
                folder(environment, "XDG_CONFIG_HOME")
                        .orElse(base.resolve(".config"))
                        .resolve("jobcon"),
                folder(environment, "XDG_DATA_HOME")
                        .orElse(base.resolve(".local/share"))
                        .resolve("jobcon"));
    }

    /** The folder for files that Jobcon can make again. JOBCON_HOME does not move it, since it holds nothing of the user's. */
    public static Path cache() {
        String system = System.getProperty("os.name");
        Path home = Path.of(System.getProperty("user.home"));
        Map<String, String> environment = System.getenv();
        if (system.startsWith("Windows")) {
            return folder(environment, "LOCALAPPDATA")
                    .orElse(home.resolve("AppData/Local"))
                    .resolve("Jobcon/cache");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Caches/Jobcon");
        }
        return folder(environment, "XDG_CACHE_HOME")
                .orElse(folder(environment, "HOME").orElse(home).resolve(".cache"))
                .resolve("jobcon");
    }

    private static UserFolders both(Path folder) {
        return new UserFolders(folder, folder);
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
