package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.SoundTools;
import jobcon.ide.service.language.Language;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.Builds;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;

/** The services and state that all editor tabs of a window share. */
final class Context {
    private final IdeServices host;
    private final AssetEditor.Maker assetEditors;
    private final SoundTools.Maker soundTools;
    private final Background background = new Background();
    private Language language = Language.UNBUILT;
    private Predicate<Place> neverRun = line -> false;

    Context(IdeServices host, AssetEditor.Maker assetEditors, SoundTools.Maker soundTools) {
        this.host = host;
        this.assetEditors = assetEditors;
        this.soundTools = soundTools;
        workspace().builds().onBuild(build -> learn());
        workspace().onProject(this::learn);
        host.onClose(background::close);
        learn();
    }

    private void learn() {
        Builds builds = workspace().builds();
        language = new Language(
                builds.latest().map(Build::assembly), builds.latestGood().map(Build::assembly));
    }

    IdeServices host() {
        return host;
    }

    Workspace workspace() {
        return host.workspace();
    }

    Optional<AssetEditor> assetEditor(Buffer buffer) {
        return assetEditors.editorFor(host, buffer);
    }

    SoundTools soundTools(Buffer buffer, SoundTools.Text text) {
        return soundTools.toolsFor(buffer, text);
    }

    Background background() {
        return background;
    }

    /** The language service for the latest build. */
    Language language() {
        return language;
    }

    boolean neverRan(Place line) {
        return neverRun.test(line);
    }

    void setNeverRun(Predicate<Place> lines) {
        neverRun = lines;
    }

    /** A file's path relative to the project's folder. */
    String nameOf(Path file) {
        return workspace().project().map(project -> project.nameOf(file)).orElse(file.toString());
    }

    /** Runs the callback once the current text has been built. With no source open, it never runs. */
    void whenBuilt(Runnable work) {
        if (workspace().builds().isStale()) {
            Background.then(workspace().builds().current(), build -> work.run());
        } else {
            work.run();
        }
    }
}
