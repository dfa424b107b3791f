package jobcon.dap;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import jobcon.ide.service.debug.RunPlan;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.file.FileException;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/** The arguments of {@code launch}. Those that Jobcon does not know are the editor's own. */
record LaunchArguments(
        Path program,
        Optional<Path> input,
        Optional<String> test,
        boolean headless,
        boolean stopOnEntry,
        boolean noDebug) {
    /** A relative path starts at {@code cwd}. A relative {@code input} that is not there is sought beside the program. */
    static LaunchArguments of(Map<String, Object> given) {
        Path folder = text(given, "cwd").map(name -> path(Path.of(""), name)).orElse(Path.of(""));
        Path program = path(
                folder,
                text(given, "program")
                        .orElseThrow(
                                () -> new RequestFailure(
                                        "The launch configuration has no \"program\": give a source, a folder or a cartridge.")));
        Optional<Path> input = text(given, "input").map(name -> {
            Path beside = path(GamePaths.file(program).resolveSibling(""), name);
            return Files.exists(path(folder, name)) || !Files.exists(beside) ? path(folder, name) : beside;
        });
        Optional<String> test = text(given, "test");
        if (input.isPresent() && test.isPresent()) {
            throw new RequestFailure("Give \"input\" or \"test\", not both: a test names its own input.");
        }
        boolean noDebug = flag(given, "noDebug");
        return new LaunchArguments(
                program, input, test, flag(given, "headless"), flag(given, "stopOnEntry") && !noDebug, noDebug);
    }

    /** Only a game that the user plays in the window keeps saved data, and goes on after its input. */
    RunPlan plan() throws FileException {
        Optional<InputRecording> recording =
                input.isPresent() ? Optional.of(InputFile.read(input.get(), 0)) : Optional.empty();
        return new RunPlan(!headless, recording, headless, headless || test.isPresent());
    }

    private static Path path(Path folder, String name) {
        return ClientConventions.pathOf(name)
                .map(absolute -> name.startsWith("file:")
                        ? absolute
                        : folder.resolve(name).toAbsolutePath().normalize())
                .orElseThrow(() -> new RequestFailure("\"" + name + "\" is not a valid path."));
    }

    private static Optional<String> text(Map<String, Object> given, String name) {
        return value(given, name, String.class, "a string").filter(text -> !text.isEmpty());
    }

    private static boolean flag(Map<String, Object> given, String name) {
        return value(given, name, Boolean.class, "true or false").orElse(false);
    }

    private static <T> Optional<T> value(Map<String, Object> given, String name, Class<T> type, String expected) {
        Object value = given.get(name);
        if (value != null && !type.isInstance(value)) {
            throw new RequestFailure("\"" + name + "\" must be " + expected + ", but is " + value + ".");
        }
        return Optional.ofNullable(value).map(type::cast);
    }
}
