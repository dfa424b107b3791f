package jobcon.ide.debugger.run;

import jobcon.ide.debugger.GameConsole;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.inspect.Inspector;
import jobcon.ide.debugger.inspect.InspectorPane;
import jobcon.ide.debugger.inspect.code.DisassemblyPanel;
import jobcon.ide.debugger.inspect.memory.MemoryPanel;
import jobcon.ide.debugger.inspect.variables.VariablesPanel;
import jobcon.ide.debugger.inspect.video.VideoPanel;
import jobcon.ide.debugger.panels.BreakpointsPanel;
import jobcon.ide.debugger.panels.GamePanel;
import jobcon.ide.debugger.panels.JobsPanel;
import jobcon.ide.debugger.panels.LogPanel;
import jobcon.ide.debugger.panels.RacesPanel;
import jobcon.ide.debugger.panels.ReplayProgressPanel;
import jobcon.ide.debugger.playtest.PlaytestPanel;
import jobcon.ide.debugger.tests.TestController;
import jobcon.ide.debugger.tests.TestsPanel;
import jobcon.ide.debugger.timeline.TimelinePanel;
import jobcon.ide.debugger.who.WhoWrotePanel;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.debug.ProjectGameLoader;
import jobcon.ide.service.playtest.NamedInput;

/** Installs the Run commands and the debugger's panels in a window. */
public final class DebuggerInstaller {
    private final IdeServices host;
    private final DebugModel model;
    private final RunFileCommands inputFiles;

    public DebuggerInstaller(IdeServices host) {
        this.host = host;
        GameConsole console = new GameConsole(host);
        DebugSession session = console.session();
        model = session.model();
        DebugPanelContext debuggee = new DebugPanelContext(host, session);
        TypingGuard typing = new TypingGuard(host);
        StopMarker marker = new StopMarker(host, session, typing);
        model.onChange(marker::follow);
        new BreakpointWarnings(host, model, session.lines()).listen();
        ReplayProgressPanel replay = new ReplayProgressPanel(host);
        host.addPanel(PanelId.GAME, new GamePanel(host, debuggee, console, replay));
        host.addPanel(PanelId.JOBS, new JobsPanel(host, debuggee));
        host.addPanel(PanelId.BREAKPOINTS, new BreakpointsPanel(host, debuggee));
        host.addPanel(PanelId.RACES, new RacesPanel(host, debuggee));
        host.addPanel(PanelId.LOG, new LogPanel(model));
        ProjectGameLoader launcher = new ProjectGameLoader(host.workspace(), new LaunchReporter(host, typing));

        RunCommands running = new RunCommands(host, console, launcher, typing, marker);
        TestController tests = new TestController(host, running::debugTest);
        running.bind(tests::debug);
        host.addPanel(PanelId.TESTS, new TestsPanel(host, tests));
        new StepBackCommands(host.commands(), model, typing).bind();
        inputFiles = new RunFileCommands(host, model, session, launcher, replay, console.runFiles());
        inputFiles.bind();
        host.addPanel(PanelId.PLAYTEST, new PlaytestPanel(host, new LaunchReporter(host, typing), inputFiles));
        addInspector(
                PanelId.VARIABLES, new VariablesPanel(host, debuggee), "Registers, variables and watches show here.");
        addInspector(PanelId.MEMORY, new MemoryPanel(debuggee), "Its 64 KiB of memory show here.");
        addInspector(PanelId.VIDEO, new VideoPanel(debuggee), "Sprites, tiles, layers and palettes show here.");
        addInspector(
                PanelId.DISASSEMBLY,
                new DisassemblyPanel(host, debuggee),
                "Its instructions show here, source or not.");
        WhoWrotePanel.install(host, debuggee);
        addInspector(PanelId.TIMELINE, new TimelinePanel(host, debuggee), "Where its cycles go shows here.");
    }

    private void addInspector(PanelId panel, Inspector inspector, String emptyStateText) {
        host.addPanel(panel, new InspectorPane(host, model, inspector, emptyStateText));
    }

    public DebugModel model() {
        return model;
    }

    /** Plays an input file on the open project's game, and stops at its finding, its fault or its end. */
    public void play(NamedInput input) {
        inputFiles.play(input);
    }

    private record LaunchReporter(IdeServices host, TypingGuard typing) implements ProjectGameLoader.Listener {
        @Override
        public void loading() {
            typing.follow();
        }

        @Override
        public void buildFailed() {
            if (!typing.isTyping()) {
                host.show(PanelId.PROBLEMS);
            }
            host.notice("The text has errors, so it cannot be run.");
        }

        @Override
        public void cartridgeUnreadable(String reason) {
            host.error("The cartridge cannot be run", reason);
        }
    }
}
