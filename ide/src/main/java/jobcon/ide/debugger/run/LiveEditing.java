package jobcon.ide.debugger.run;

import jobcon.ide.debugger.Console;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.workspace.Build;

/** Hands each good build to the running game, while the switch for that is on. */
final class LiveEditing {
    private final IdeServices host;
    private final Console console;
    private final Background background = new Background();

    LiveEditing(IdeServices host, Console console) {
        this.host = host;
        this.console = console;
    }

    void bind() {
        host.commands().on(Command.LIVE_EDIT, this::toggle);
        host.workspace().builds().onBuild(this::offer);
        host.onClose(background::close);
    }

    private void toggle() {
        console.setLive(!console.isLive());
        host.notice(
                console.isLive()
                        ? "Edits go into the running game."
                        : "Edits wait for " + Command.RUN.keysText() + ", which starts the game afresh.");
        host.workspace().builds().latestGood().ifPresent(this::offer);
    }

    private void offer(Build build) {
        if (console.isLive() && console.isOn() && build.cartridge().isPresent()) {
            background.runLatest(console.screen(), () -> LoadedGame.of(build).orElseThrow(), game -> {
                if (host.workspace().builds().latestGood().filter(build::equals).isPresent()) {
                    console.edit(game);
                }
            });
        }
    }
}
