package jobcon.druaga;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Moment;
import jobcon.vm.history.Playback;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replay;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.history.edit.LiveEdit;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.Recording;
import org.junit.jupiter.api.Test;

/** A big game keeps addresses, tiles and block numbers in its variables. Moving them all must raise no alarm. */
class LiveEditTest {
    private static final int FRAMES = Integer.getInteger("frames", 5000);
    private static final String IN_FRONT = """
            .var _spare: byte[37]
            .data _spare_data
                    .byte 1, 2, 3
            .end
            .tiles _spare_tiles
            .repeat 8
                    .pixels "11111111"
            .end
            .end
            _spare_table: .byte 1, 2, 3, 4, 5
            """;

    @Test
    void movingEverythingMakesNoDifference() throws Exception {
        Path main = Names.FOLDER.resolve("main.asm").toAbsolutePath().normalize();
        Assembly old = Assembler.assemble(main);
        Assembly moved = old.with(Map.of(main, (IN_FRONT + Files.readString(main)).getBytes(UTF_8)));
        Recording whole = InputFile.read(Names.FOLDER.resolve("playthrough.input"), 0);
        Recording input = new Recording(whole.changes(), FRAMES, whole.savedData());
        RecordedRun past =
                Playback.of(old.orThrow(), input, frame -> true).orElseThrow().past();

        BlockingQueue<Runnable> work = new LinkedBlockingQueue<>();
        BlockingQueue<EditNews> outcome = new LinkedBlockingQueue<>();
        try (LiveEdit edit = new LiveEdit(edition(old), new Finished(past), work::add, news -> {
            if (!(news instanceof EditNews.Replaying)) {
                outcome.add(news);
            }
        })) {
            edit.offer(edition(moved));
            while (outcome.isEmpty()) {
                work.take().run();
            }
        }
        assertThat(outcome).containsExactly(new EditNews.Replayed(FRAMES, Optional.empty(), false, Optional.empty()));
    }

    private static Edition edition(Assembly assembly) {
        return new Edition(assembly.orThrow(), Optional.of(assembly.assetLayout()));
    }

    /** A run that stands at its end. Only the news of an edit matters here. */
    private record Finished(RecordedRun past) implements LiveEdit.Host {
        @Override
        public Machine machine() {
            Replay replay = new Replay(past);
            replay.goTo(past.end());
            return replay.machine();
        }

        @Override
        public boolean running() {
            return false;
        }

        @Override
        public void swap(Edition next) {}

        @Override
        public void adopt(Edition next, RecordedRun replayed, Moment moment, boolean running) {}
    }
}
