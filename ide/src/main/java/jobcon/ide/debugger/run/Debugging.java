package jobcon.ide.debugger.run;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JTextField;
import javax.swing.table.DefaultTableModel;
import jobcon.ide.debugger.Console;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.DebugSession;
import jobcon.ide.debugger.Launcher;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.panels.BreakpointsPanel;
import jobcon.ide.debugger.panels.GamePanel;
import jobcon.ide.debugger.panels.JobsPanel;
import jobcon.ide.debugger.panels.LogPanel;
import jobcon.ide.debugger.panels.RacesPanel;
import jobcon.ide.debugger.panels.ReplayCard;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Rehearsal;
import jobcon.ide.kit.Tables;
import jobcon.vm.replay.Recording;

/** Installs the Run commands and the Game, Jobs, Breakpoints, Races and Log panels in a window. */
public final class Debugging {
    private static final int LONG_TEXT_WORDS = 40;

    private final Debuggee debuggee;
    private final InputFiles inputFiles;

    private Debugging(Debuggee debuggee, InputFiles inputFiles) {
        this.debuggee = debuggee;
        this.inputFiles = inputFiles;
    }

    public static Debugging install(IdeServices host) {
        Console console = new Console(host);
        DebugSession session = console.session();
        DebugModel model = session.model();
        Debuggee debuggee = new Debuggee(host, session);
        TypingGuard typing = new TypingGuard(host);
        StopMarker marker = new StopMarker(host, model, session.lines(), typing);
        model.onChange(marker::follow);
        new BreakpointWarnings(host, model, session.lines()).listen();
        ReplayCard replay = new ReplayCard(host);
        host.addPanel(Panel.GAME, new GamePanel(host, debuggee, console, replay));
        host.addPanel(Panel.JOBS, new JobsPanel(host, debuggee));
        host.addPanel(Panel.BREAKPOINTS, new BreakpointsPanel(host, debuggee));
        host.addPanel(Panel.RACES, new RacesPanel(host, debuggee));
        host.addPanel(Panel.LOG, new LogPanel(model));
        Launcher launcher = new Launcher(host.workspace(), new LaunchReporter(host, typing));

        new RunCommands(host, console, launcher, typing, marker).bind();
        new BackCommands(host.commands(), model, typing).bind();
        InputFiles inputFiles = new InputFiles(host, model, session, launcher, replay, console.runFiles());
        inputFiles.bind();
        return new Debugging(debuggee, inputFiles);
    }

    public Debuggee debuggee() {
        return debuggee;
    }

    /** Plays an input file on the open project's game, and stops at its fault or its end. */
    public void play(String name, Recording input) {
        inputFiles.play(name, input);
    }

    /** Warms up the components that a running game first shows, with text long enough to be truncated. */
    public static void rehearse(Rehearsal rehearsal) {
        String text = "job ".repeat(LONG_TEXT_WORDS);
        rehearsal.add(() -> rehearsal.addShowing(Tables.create(
                new DefaultTableModel(new Object[][] {{text}}, new Object[] {""}), "")));
        rehearsal.add(() -> {
            JTextField field = new JTextField();
            field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, text);
            rehearsal.addShowing(field);
        });
    }

    private record LaunchReporter(IdeServices host, TypingGuard typing) implements Launcher.Listener {
        @Override
        public void loading() {
            typing.follow();
        }

        @Override
        public void buildFailed() {
            if (!typing.isTyping()) {
                host.show(Panel.PROBLEMS);
            }
            host.notice("The text has errors, so it cannot be run.");
        }

        @Override
        public void cartridgeUnreadable(String reason) {
            host.error("The cartridge cannot be run", reason);
        }
    }
}
