package jobcon.ide.debugger.timeline;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Timer;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.kit.Background;
import jobcon.vm.debug.DebugView;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.timeline.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * Runs the profiler on a background thread for the latest request, one task at a time. It is idle while nothing
 * changes.
 */
final class Analyst {
    /** How long a task works before it delivers a partial result and picks up any newer request. */
    private static final long SHIFT_NANOS = 200_000_000;

    /** The least time between refreshes while the game plays, which produces snapshots faster than anyone can read. */
    private static final int PLAYING_MILLIS = 250;

    private final DebugModel model;
    private final Supplier<Optional<Question>> wanted;
    private final Consumer<Answer> listener;
    private final Background thread = new Background();
    private final Timer rest = new Timer(PLAYING_MILLIS, event -> start());

    /** Only the background thread uses it. */
    private @Nullable Timeline timeline;

    private boolean stale;
    private boolean working;

    /** A generation counter, so that a result for a game that has been stopped is dropped. */
    private int run;

    /** @param wanted the current request; empty while no result is needed */
    Analyst(DebugModel model, Supplier<Optional<Question>> wanted, Consumer<Answer> listener) {
        this.model = model;
        this.wanted = wanted;
        this.listener = listener;
        rest.setRepeats(false);
    }

    /** Called when the run or the request has changed. */
    void ask() {
        stale = true;
        if (!rest.isRunning() || !playing()) {
            start();
        }
    }

    /** Called when the game has been stopped. */
    void forget() {
        run++;
        working = false;
        thread.run(this::dropTimeline, dropped -> {});
    }

    void close() {
        rest.stop();
        thread.close();
    }

    private void start() {
        if (stale && !working && wanted.get().isPresent()) {
            stale = false;
            // A machine that is being replaced may never call back, so nothing waits for the callback.
            model.withPast(this::work);
        }
    }

    private void work(RecordedRun past) {
        Optional<Question> question = wanted.get();
        if (working || question.isEmpty()) {
            stale = true;
            return;
        }
        working = true;
        int asked = run;
        thread.run(() -> answer(past, question.get()), answer -> {
            if (asked == run) {
                deliver(answer);
            }
        });
    }

    private void deliver(Answer answer) {
        working = false;
        stale |= !answer.complete();
        listener.accept(answer);
        if (answer.complete() && playing()) {
            rest.restart();
        } else {
            start();
        }
    }

    private boolean playing() {
        return model.view().filter(DebugView::running).isPresent();
    }

    private Answer answer(RecordedRun past, Question question) {
        Timeline known = timeline == null ? new Timeline(past) : timeline;
        timeline = known;
        known.follow(past);
        long began = System.nanoTime();
        while (!known.isUpToDate() && System.nanoTime() - began < SHIFT_NANOS) {
            known.advance();
        }
        return Answer.to(question, known);
    }

    private boolean dropTimeline() {
        timeline = null;
        return true;
    }
}
