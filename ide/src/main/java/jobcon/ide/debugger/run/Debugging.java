package jobcon.ide.debugger.run;

import jobcon.ide.debugger.Console;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.Sources;
import jobcon.ide.debugger.panels.BreakpointsPanel;
import jobcon.ide.debugger.panels.GamePanel;
import jobcon.ide.debugger.panels.JobsPanel;
import jobcon.ide.debugger.panels.LogPanel;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;

/** Gives a window the Run commands, and the Game, Jobs, Breakpoints and Log panels. */
public final class Debugging {
    private Debugging() {}

    public static DebugModel install(Host host) {
        DebugModel model = new DebugModel();
        Sources sources = new Sources(host, model);
        Console console = new Console(host, model, sources);
        model.onChange(new StopMarker(host, model, sources)::follow);
        new BreakpointWarnings(host, model, sources).listen();
        host.addPanel(Panel.GAME, new GamePanel(host, model, console, sources));
        host.addPanel(Panel.JOBS, new JobsPanel(host, model, sources));
        host.addPanel(Panel.BREAKPOINTS, new BreakpointsPanel(host, model, sources));
        host.addPanel(Panel.LOG, new LogPanel(model));
        new RunCommands(host, model, console, sources).bind();
        return model;
    }
}
