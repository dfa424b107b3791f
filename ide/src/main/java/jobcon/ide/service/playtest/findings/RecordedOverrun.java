package jobcon.ide.service.playtest.findings;

import java.util.Optional;
import jobcon.vm.analysis.profile.LoadMeter;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/** Finds an overrun again in a replay of a finding's input, which ends with the frame that overran. */
public final class RecordedOverrun {
    private RecordedOverrun() {}

    /** Empty if the run's last frame did not overrun. */
    public static Optional<Sighting> inLastFrame(RecordedRun past) {
        int last = past.end().frame() - 1;
        if (last < past.start().frame()) {
            return Optional.empty();
        }
        Replayer replay = new Replayer(past);
        replay.goTo(Moment.before(last));
        LoadMeter meter = new LoadMeter(replay.machine());
        replay.runTo(past.end());
        if (!meter.frameEnded()) {
            return Optional.empty();
        }
        replay.machine().debugPort().detach();
        replay.goTo(Moment.before(last));
        return Optional.of(new FrameProfile(replay.machine(), past.input().at(last)).overrun());
    }
}
