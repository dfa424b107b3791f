package jobcon.ide.service.export;

import java.nio.file.Path;

/** Where jpackage puts the parts of an application image on each system. */
enum AppLayout {
    LINUX("", "lib", "bin/%s", "jobcon.png"),
    MACOS(".app", "Contents", "", "jobcon.icns"),
    WINDOWS("", "", "%s.exe", "jobcon.ico");

    private final String suffix;
    private final String contents;
    private final String launcher;
    private final String icon;

    AppLayout(String suffix, String contents, String launcher, String icon) {
        this.suffix = suffix;
        this.contents = contents;
        this.launcher = launcher;
        this.icon = icon;
    }

    static AppLayout ofThisSystem() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MACOS : LINUX;
    }

    Path image(Path parent, String name) {
        return parent.resolve(name + suffix);
    }

    /** The folder of the jar and the launcher's settings. */
    Path app(Path image) {
        return image.resolve(contents).resolve("app");
    }

    Path runtime(Path image) {
        return image.resolve(contents).resolve("runtime");
    }

    /** What a player opens to start the game. On macOS that is the bundle itself. */
    Path program(Path image, String name) {
        return image.resolve(launcher.formatted(name));
    }

    /** The name of a resource in this package. */
    String icon() {
        return icon;
    }
}
