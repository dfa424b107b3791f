package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.session.SessionListener;

/** Forwards the machine's output and events to the window, the peripherals and the {@link PlayerOptions} callbacks. */
final class PlayerOutputRouter implements SessionListener {
    private final Player player;
    private final PlayerWindow window;
    private final PlayerOptions options;
    private final Peripherals peripherals;
    private final Notifier notifier;

    private Consumer<FrameInput> recorder = input -> {};
    private volatile boolean savedDataLost;

    /** A game that always hangs is reset several times a second, so only the first reset is reported. */
    private boolean pictureShown;

    private boolean watchdogReported;

    PlayerOutputRouter(
            Player player, PlayerWindow window, Peripherals peripherals, Notifier notifier, PlayerOptions options) {
        this.player = player;
        this.window = window;
        this.options = options;
        this.peripherals = peripherals;
        this.notifier = notifier;
    }

    @Override
    public void started(Cartridge cartridge, byte[] savedData) {
        recorder = options.recorder.apply(cartridge, savedData);
        watchdogReported = false;
        fault(Optional.empty());
    }

    @Override
    public void otherBuild(boolean running) {
        if (running) {
            options.reports.accept("The quick save is from another build, which runs until "
                    + PlayerCommand.AFRESH.keyText() + " or the next rebuild."
                    + " It writes no saved data, and a recording of it may replay differently on the current build.");
        }
        invokeLater(() -> window.messages().showOtherBuild(running));
    }

    @Override
    public void input(FrameInput input) {
        recorder.accept(input);
        player.framePlayed();
    }

    @Override
    public void frameEnded(Machine machine) {
        options.frames.accept(machine);
        if (options.until.test(machine)) {
            player.playNoMore();
        }
    }

    @Override
    public void futureDropped(Moment now) {
        options.rewound.accept(now.framesBegun());
    }

    @Override
    public void debugOut(int value) {
        options.debugOut.accept(value);
    }

    @Override
    public void sound(short[] samples) {
        peripherals.play(samples);
    }

    @Override
    public void picture(int[] pixels) {
        peripherals.screen().showPicture(pixels);
        if (!pictureShown) {
            pictureShown = true;
            // Loading the sound and gamepad libraries any sooner would delay the first picture.
            invokeLater(peripherals::startDevices);
        }
    }

    @Override
    public void fault(Optional<FaultReport> report) {
        Optional<String> text = report.map(stop -> stop.text(options.sourcePaths));
        text.map(String::stripTrailing).ifPresent(options.reports);
        invokeLater(() -> window.messages().showFault(text));
    }

    @Override
    public void watchdog(FaultReport report) {
        if (!watchdogReported) {
            options.reports.accept(report.text(options.sourcePaths).stripTrailing());
        }
        watchdogReported = true;
        String job = report.job()
                .map(hung -> hung.name().isEmpty() ? "" : ", in job " + hung.name())
                .orElse("");
        notifier.notice("The watchdog reset the machine at frame " + report.frame() + job);
    }

    @Override
    public void exited(int value) {
        notifier.notice("The program wrote " + value + " to DEBUG_EXIT");
    }

    @Override
    public void status(Status status) {
        invokeLater(() -> window.showStatus(status));
    }

    @Override
    public void frameLimitReached() {
        player.quit();
    }

    @Override
    public void problem(String message) {
        notifier.error("Something went wrong", message);
    }

    @Override
    public void savedDataLost() {
        savedDataLost = true;
    }

    boolean wasSavedDataLost() {
        return savedDataLost;
    }

    void edited(LiveEditStatus news) {
        if (news.isPersistent() && !(news instanceof LiveEditStatus.Replaying)) {
            options.reports.accept(news.text());
        }
        invokeLater(() -> window.messages().showEditNews(news));
    }
}
