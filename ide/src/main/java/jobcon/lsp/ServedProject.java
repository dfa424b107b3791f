package jobcon.lsp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.build.BuildService;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.language.LanguageService;

/** One main source and its builds. Each project builds on a thread of its own, so a slow one delays no other. */
final class ServedProject implements AutoCloseable {
    private final Path main;
    private final Optional<String> wrapper;
    private final WorkspaceWorker builder;
    private final BuildService builds;
    private LanguageService language = LanguageService.UNBUILT;
    /** The path by which the latest build knows each of its files, by real path. */
    private Map<Path, Path> files = Map.of();

    /** @param wrapper the text of a main source that is made up to build a song or a library file on its own */
    ServedProject(
            Path main, Optional<String> wrapper, Supplier<EditorTexts> texts, WorkspaceWorker disk, Executor thread) {
        this.main = main;
        this.wrapper = wrapper;
        builder = new WorkspaceWorker("jobcon-build", thread);
        builds = new BuildService(() -> withWrapper(texts.get()), builder, disk);
        builds.onBuild(this::index);
    }

    Path main() {
        return main;
    }

    boolean isWrapper() {
        return wrapper.isPresent();
    }

    BuildService builds() {
        return builds;
    }

    LanguageService language() {
        return language;
    }

    /** Whether the latest build read a file, or looked for it. */
    boolean reads(Path realPath) {
        return files.containsKey(realPath);
    }

    /** Whether the latest build read this text for a file. */
    boolean hasBuilt(Path file, String text) {
        return builds.latest().flatMap(build -> build.text(pathOf(file))).equals(Optional.of(text));
    }

    /** A file's path in this project's builds, which may differ from the client's by symbolic links. */
    Path pathOf(Path file) {
        return files.getOrDefault(EditorTexts.realPath(file), file);
    }

    /** Completes when the latest build is up to date, or when there will be none. */
    CompletableFuture<ServedProject> built() {
        return builds.current().handle((build, cancelled) -> this);
    }

    @Override
    public void close() {
        builds.open(null);
        builder.close();
    }

    private EditorTexts withWrapper(EditorTexts open) {
        Map<Path, String> texts = new HashMap<>(open.texts());
        wrapper.ifPresent(text -> texts.put(EditorTexts.realPath(main), text));
        return new EditorTexts(texts);
    }

    private void index(ProjectBuild build) {
        language = builds.language();
        files = Stream.concat(
                        build.files().stream(), build.symbols().files().stream().map(file -> file.absolutePath()))
                .collect(Collectors.toMap(EditorTexts::realPath, file -> file, (first, second) -> first));
    }
}
