package jobcon.ide.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.build.ProjectBuild;

/** Compiles an MML buffer in the background, and runs the tasks that wait for the current text. Event thread only. */
final class MmlBufferCompiler {
    private final IdeServices host;
    private final TextBuffer buffer;
    private final BackgroundWorker background;
    private final Consumer<String> listener;
    private final List<Runnable> afterCompile = new ArrayList<>();
    private CompiledMmlFile compiled = new CompiledMmlFile("", new MmlCompiler());
    private long compiledVersion;
    private boolean closed;

    /** @param listener takes the current text when it has been compiled, before any waiting task runs */
    MmlBufferCompiler(IdeServices host, TextBuffer buffer, BackgroundWorker background, Consumer<String> listener) {
        this.host = host;
        this.buffer = buffer;
        this.background = background;
        this.listener = listener;
    }

    /** The latest result, which is of an older text unless {@link #isCurrent}. */
    CompiledMmlFile compiled() {
        return compiled;
    }

    /** Whether this file or the rest of the program uses a name. */
    boolean isTaken(String name) {
        return compiled.uses(name)
                || build().flatMap(build -> build.symbols().find(name)).isPresent();
    }

    private Optional<ProjectBuild> build() {
        return host.workspace().builds().latest();
    }

    /** A compiler with the definitions of the program's earlier MML files. */
    MmlCompiler compilerBefore() {
        return build().map(build -> build.assembly().compilerBefore(buffer.path()))
                .orElseGet(MmlCompiler::new);
    }

    void compile() {
        String source = buffer.text();
        long version = buffer.version();
        MmlCompiler before = compilerBefore();
        background.runLatest(this, () -> new CompiledMmlFile(source, before), read -> {
            compiled = read;
            compiledVersion = version;
            if (isCurrent()) {
                listener.accept(source);
                while (isCurrent() && !afterCompile.isEmpty()) {
                    afterCompile.remove(0).run();
                }
            }
        });
    }

    boolean isCurrent() {
        return !closed && compiledVersion == buffer.version();
    }

    /** Runs a task once the current text has been compiled. */
    void whenCompiled(Runnable work) {
        if (isCurrent()) {
            work.run();
        } else {
            afterCompile.add(work);
        }
    }

    void close() {
        closed = true;
    }
}
