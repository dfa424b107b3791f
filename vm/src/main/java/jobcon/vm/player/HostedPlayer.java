package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.player.desktop.MacAppEvents;
import jobcon.vm.saves.GameKey;
import jobcon.vm.session.WallClock;

/**
 * The player's window and peripherals, for a machine that a debugger runs. The debugger owns the run's history, so the
 * window has no rewind, quick saves or fast-forward. Any thread but the event thread may call it.
 */
public final class HostedPlayer implements AutoCloseable {
    private static final Set<PlayerCommand> OMITTED = EnumSet.of(
            PlayerCommand.OPEN,
            PlayerCommand.FAST_FORWARD,
            PlayerCommand.QUICK_SAVE,
            PlayerCommand.QUICK_LOAD,
            PlayerCommand.NEXT_SLOT,
            PlayerCommand.PREVIOUS_SLOT);

    private final PlayerOptions options;
    private final Peripherals peripherals;
    private final PlayerWindow window;

    private HostedPlayer(PlayerMachine machine, PlayerOptions options) {
        this.options = options;
        Notifier notifier = new WindowNotifier(this::messages, options.reports);
        peripherals = new Peripherals(options.folders, WallClock.SYSTEM, notifier);
        window = new PlayerWindow(machine, peripherals, notifier, options, OMITTED);
    }

    /** Returns when the window is showing. */
    public static HostedPlayer open(PlayerMachine machine, PlayerOptions options) throws Player.NoDisplayException {
        MacAppEvents.configure(MacAppEvents.JOBCON);
        WindowSupport.requireDisplay();
        return CompletableFuture.supplyAsync(
                        () -> {
                            options.theme.run();
                            HostedPlayer player = new HostedPlayer(machine, options);
                            player.window.show();
                            player.peripherals.startSound(options.audio);
                            invokeLater(player.peripherals.controls()::startGamepads);
                            return player;
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    public Peripherals peripherals() {
        return peripherals;
    }

    /** Shows a build's title and controls, and hides any build error. */
    public void showBuild(Cartridge cartridge, GameKey key) {
        invokeLater(() -> {
            peripherals.configureFor(key, cartridge);
            window.showBuild(Player.titleOf(cartridge, options.name));
        });
    }

    public void showBuildError(String text) {
        invokeLater(() -> messages().showBuildError(text));
    }

    /** @param fault the report of the fault that the game is stopped at */
    public void showState(boolean paused, int frames, Optional<String> fault) {
        invokeLater(() -> {
            window.showPaused(paused, frames);
            messages().showFault(fault);
        });
    }

    @Override
    public void close() {
        invokeLater(window::dispose);
        peripherals.close();
    }

    private OverlayMessages messages() {
        return window.messages();
    }
}
