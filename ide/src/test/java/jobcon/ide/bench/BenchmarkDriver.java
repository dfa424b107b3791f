package jobcon.ide.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.analysis.profile.IncrementalProfiler;
import jobcon.vm.analysis.writes.ChangeQuery;
import jobcon.vm.analysis.writes.ChangeSearch;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.history.HistoryRecorder;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedDataMapping;

/**
 * The timed work that no command does. {@code tools/bench} also compiles this file against release 0.1, after
 * {@code names-in-0.1.sed} has renamed its classes, so it may use only what both have.
 */
public final class BenchmarkDriver {
    private interface Work {
        void run() throws Exception;

        /** Waits, untimed, for whatever the work has left running. */
        default void awaitIdle() throws InterruptedException {}
    }

    private BenchmarkDriver() {}

    /** The arguments are the name of the work, then the parameters of its method. */
    public static void main(String[] arguments) throws Exception {
        // The workspace has threads that would outlive a failure.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1);
        });
        Path program = Path.of(arguments[1]);
        String second = arguments[2];
        switch (arguments[0]) {
            case "play" -> repeat(play(CartridgeFile.read(program), input(second)));
            case "frames" -> repeat(frames(CartridgeFile.read(program), Integer.parseInt(second)));
            case "rebuild" -> repeat(rebuild(program, Path.of(second)));
            case "diagnose" -> repeat(new Typing(program, Path.of(second), Path.of(arguments[3]), false));
            case "build" -> repeat(new Typing(program, Path.of(second), Path.of(arguments[3]), true));
            case "present" -> present(CartridgeFile.read(program), input(second));
            case "profile" -> profile(CartridgeFile.read(program), input(second));
            case "writes" -> findWrites(CartridgeFile.read(program), input(second), arguments[3]);
            default -> throw new IllegalArgumentException("there is no work called " + arguments[0]);
        }
        System.exit(0);
    }

    /** Does the work, and again for each byte of standard input. It prints each time in nanoseconds. */
    private static void repeat(Work work) throws Exception {
        do {
            long start = System.nanoTime();
            work.run();
            long nanos = System.nanoTime() - start;
            work.awaitIdle();
            System.out.println(nanos);
        } while (System.in.read() >= 0);
    }

    private static Work play(Cartridge cartridge, InputRecording input) {
        return () -> {
            Machine machine = new Machine(cartridge);
            for (int frame = 0; frame < input.frames(); frame++) {
                runFrame(machine, input.at(frame));
            }
        };
    }

    private static Work frames(Cartridge cartridge, int count) {
        Machine machine = new Machine(cartridge);
        return () -> {
            for (int frame = 0; frame < count; frame++) {
                runFrame(machine, FrameInput.NONE);
            }
        };
    }

    private static void present(Cartridge cartridge, InputRecording input) {
        Machine machine = new Machine(cartridge);
        Renderer renderer = new Renderer(machine);
        Mixer mixer = new Mixer(machine);
        for (int frame = 0; frame < input.frames(); frame++) {
            runFrame(machine, input.at(frame));
            mixer.mix();
            renderer.render();
        }
    }

    private static void profile(Cartridge cartridge, InputRecording input) {
        IncrementalProfiler profiler = new IncrementalProfiler(record(cartridge, input));
        while (!profiler.isUpToDate()) {
            profiler.advance();
        }
        require(profiler.profile().busy() > 0, "the profile is empty");
    }

    /** Finds every write to a variable's first byte, so it searches the whole run. */
    private static void findWrites(Cartridge cartridge, InputRecording input, String variable) {
        RecordedRun run = record(cartridge, input);
        int address = cartridge.debugInfo().variable(variable).orElseThrow().address();
        ChangeSearch search = new ChangeSearch(run, run.end(), new ChangeQuery.Writes(address, 1, false));
        AtomicInteger found = new AtomicInteger();
        search.search(
                Integer.MAX_VALUE,
                () -> false,
                batch -> found.addAndGet(batch.findings().size()));
        require(search.exhausted() && found.get() > 0, "no write was found");
    }

    private static RecordedRun record(Cartridge cartridge, InputRecording input) {
        Machine machine = new Machine(cartridge);
        HistoryRecorder history = new HistoryRecorder(machine, SavedDataMapping.NONE);
        for (int frame = 0; frame < input.frames(); frame++) {
            FrameInput held = input.at(frame);
            history.frameBegins(machine, held);
            runFrame(machine, held);
            history.reached(machine);
        }
        return history.recordedRun();
    }

    /** Edits a file, then builds, proves and indexes the project. */
    private static Work rebuild(Path main, Path edited) throws IOException {
        Assembler assembler = new Assembler();
        LineEdits edits = new LineEdits(Files.readString(edited));
        return () -> {
            Sources sources = Sources.disk().with(Map.of(edited, edits.next().getBytes(StandardCharsets.UTF_8)));
            Assembly assembly = assembler.assemble(main, sources, Options.DEFAULT);
            assembly.orThrow();
            // The index is completed by its first query.
            require(!assembly.symbols().entries().isEmpty(), "the index is empty");
        };
    }

    /** Edits a buffer of the IDE's workspace, and waits for the first diagnostics, or for the whole build. */
    private static final class Typing implements Work {
        private final ExecutorService ui = Executors.newSingleThreadExecutor();
        private final Semaphore reports = new Semaphore(0);
        private final BlockingQueue<Boolean> successes = new LinkedBlockingQueue<>();
        private final boolean wholeBuild;
        private final LineEdits edits;
        private final TextBuffer buffer;

        Typing(Path main, Path edited, Path home, boolean wholeBuild) throws Exception {
            this.wholeBuild = wholeBuild;
            edits = new LineEdits(Files.readString(edited));
            Workspace workspace = new Workspace(new UserFolders(home, home), ui);
            buffer = ui.submit(() -> {
                        workspace.builds().onDiagnostics(found -> reports.release());
                        workspace
                                .builds()
                                .onBuild(
                                        build -> successes.add(build.cartridge().isPresent()));
                        workspace.openProject(main);
                        return workspace.buffer(edited);
                    })
                    .get();
            awaitBuild();
        }

        @Override
        public void run() throws Exception {
            ui.submit(() -> {
                        reports.drainPermits();
                        buffer.setText(edits.next());
                    })
                    .get();
            if (wholeBuild) {
                awaitBuild();
            } else {
                reports.acquire();
            }
        }

        @Override
        public void awaitIdle() throws InterruptedException {
            if (!wholeBuild) {
                awaitBuild();
            }
        }

        private void awaitBuild() throws InterruptedException {
            require(successes.take(), "the project has errors");
        }
    }

    /** Versions of a source. Each is new text, and changes the length of one instruction, so the later addresses move. */
    private static final class LineEdits {
        private final String original;
        private int count;

        LineEdits(String original) {
            this.original = original;
        }

        String next() {
            count++;
            String line = "mov a, " + (count % 2 == 0 ? "0" : "[RANDOM]") + " ; edit " + count;
            String edited = original.replaceFirst("mov +a, 0\\b", line);
            require(!edited.equals(original), "the source has no line to edit");
            return edited;
        }
    }

    private static InputRecording input(String file) throws FileException {
        return InputFile.read(Path.of(file), 0);
    }

    private static void runFrame(Machine machine, FrameInput input) {
        require(machine.runFrame(input) == Outcome.FRAME_DONE, "the game stopped");
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalStateException(problem);
        }
    }
}
