package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.debug.SourceValues;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;

/** The services and state that all editor tabs of a window share. */
final class EditorContext {
    private final IdeServices host;
    private final AssetEditor.Factory assetEditors;
    private final SoundToolsPanel.Factory soundTools;
    private final BackgroundWorker background = new BackgroundWorker();
    private LanguageService language = LanguageService.UNBUILT;
    private Optional<SourceValues> values = Optional.empty();
    private Predicate<TextRange> neverRun = line -> false;
    private Function<TextRange, Optional<Boolean>> testResults = line -> Optional.empty();

    EditorContext(IdeServices host, AssetEditor.Factory assetEditors, SoundToolsPanel.Factory soundTools) {
        this.host = host;
        this.assetEditors = assetEditors;
        this.soundTools = soundTools;
        workspace().builds().onBuild(build -> updateLanguage());
        workspace().onProject(this::updateLanguage);
        host.onClose(background::close);
        updateLanguage();
    }

    private void updateLanguage() {
        language = workspace().builds().language();
    }

    IdeServices host() {
        return host;
    }

    Workspace workspace() {
        return host.workspace();
    }

    Optional<AssetEditor> assetEditor(TextBuffer buffer) {
        return assetEditors.editorFor(host, buffer);
    }

    SoundToolsPanel soundTools(TextBuffer buffer, SoundToolsPanel.TextEditor text) {
        return soundTools.toolsFor(buffer, text);
    }

    BackgroundWorker background() {
        return background;
    }

    /** The language service for the latest build. */
    LanguageService language() {
        return language;
    }

    /** The values in a stopped game. */
    Optional<SourceValues> values() {
        return values;
    }

    void setValues(SourceValues shown) {
        values = Optional.of(shown);
    }

    boolean neverRan(TextRange line) {
        return neverRun.test(line);
    }

    void setNeverRun(Predicate<TextRange> lines) {
        neverRun = lines;
    }

    /** Whether the test at a line passed; empty if it has not run. */
    Optional<Boolean> testPassed(TextRange line) {
        return testResults.apply(line);
    }

    void setTestResults(Function<TextRange, Optional<Boolean>> passed) {
        testResults = passed;
    }

    /** A file's path relative to the project's folder. */
    String nameOf(Path file) {
        return workspace().project().map(project -> project.nameOf(file)).orElse(file.toString());
    }

    /** Runs the callback once the current text has been built. With no source open, it never runs. */
    void whenBuilt(Runnable work) {
        if (workspace().builds().isStale()) {
            BackgroundWorker.then(workspace().builds().current(), build -> work.run());
        } else {
            work.run();
        }
    }
}
