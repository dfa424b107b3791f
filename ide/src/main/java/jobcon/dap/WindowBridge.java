package jobcon.dap;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.debug.DebugClient;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserFolders;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.player.HostedPlayer;
import jobcon.vm.player.Player;
import jobcon.vm.player.PlayerMachine;
import jobcon.vm.player.PlayerOptions;
import jobcon.vm.saves.GameKey;
import jobcon.vm.session.GameSession;
import org.jspecify.annotations.Nullable;

/** Connects the player's window to the debug session: the game's devices, and the commands of the window's menus. */
final class WindowBridge implements DebugClient.Devices, PlayerMachine {
    private final AdapterContext context;
    private final Runnable restart;
    private final Runnable quit;
    private final Path main;
    private final HostedPlayer player;
    private @Nullable LoadedGame shownGame;
    private Optional<StopEvent> shownStop = Optional.empty();
    private boolean disposed;

    /** Opens the window. The callbacks run on the workspace's thread. */
    WindowBridge(AdapterContext context, Runnable restart, Runnable quit) {
        this.context = context;
        this.restart = restart;
        this.quit = quit;
        Project project = context.workspace().project().orElseThrow();
        main = project.main();
        UserFolders folders = context.workspace().folders();
        PlayerOptions options = new PlayerOptions()
                .name(project.name())
                .folders(folders)
                .theme(() -> Theme.install(IdeSettings.isDark(folders)));
        try {
            player = HostedPlayer.open(this, options);
        } catch (Player.NoDisplayException none) {
            throw new RequestFailure("Cannot open the game's window: " + none.getMessage()
                    + ". Add \"headless\": true to the launch configuration to run without one.");
        }
        context.session().model().onChange(this::follow);
    }

    private void follow() {
        DebugModel model = context.session().model();
        LoadedGame game = model.game().orElse(null);
        if (disposed || game == null) {
            return;
        }
        if (!game.equals(shownGame)) {
            shownGame = game;
            show(game.cartridge());
        }
        if (model.stop().isPresent() || shownStop.isPresent()) {
            shownStop = model.stop();
            player.showState(
                    shownStop.isPresent(),
                    context.view().frame(),
                    shownStop
                            .filter(stop -> model.hasFaulted())
                            .flatMap(StopEvent::report)
                            .map(FaultReport::text));
        }
    }

    void showBuild(ProjectBuild build) {
        build.cartridge()
                .ifPresentOrElse(
                        this::show, () -> player.showBuildError(build.assembly().renderDiagnostics()));
    }

    private void show(Cartridge cartridge) {
        player.showBuild(cartridge, GameKey.of(cartridge, main));
    }

    void dispose() {
        disposed = true;
        player.close();
    }

    @Override
    public FrameInput sample() {
        return player.peripherals().controls().sample();
    }

    @Override
    public void picture(int[] pixels, IntUnaryOperator memory) {
        player.peripherals().screen().showPicture(pixels);
    }

    @Override
    public void sound(short[] samples) {
        player.peripherals().play(samples);
    }

    @Override
    public void post(Consumer<GameSession> command) {
        command(debugger -> command.accept(debugger.session()));
    }

    @Override
    public void setPaused(boolean paused, boolean covered) {
        command(debugger -> {
            debugger.setHeld(covered);
            if (paused) {
                debugger.pause();
            } else if (!debugger.view().running()) {
                debugger.resume();
            }
        });
    }

    @Override
    public void stepFrame() {
        command(debugger -> debugger.step(StepKind.NEXT_FRAME));
    }

    @Override
    public void reset() {
        command(Debugger::reset);
    }

    @Override
    public void startAfresh() {
        context.workspace().executor().execute(restart);
    }

    @Override
    public void quit() {
        context.workspace().executor().execute(quit);
    }

    private void command(Consumer<Debugger> command) {
        context.workspace().executor().execute(() -> context.session().model().post(command));
    }
}
