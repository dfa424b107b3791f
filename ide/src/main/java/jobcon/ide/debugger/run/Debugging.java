package jobcon.ide.debugger.run;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JTextField;
import javax.swing.table.DefaultTableModel;
import jobcon.ide.debugger.BuiltLines;
import jobcon.ide.debugger.Console;
import jobcon.ide.debugger.DebugModel;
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

/** Gives a window the Run commands, and the Game, Jobs, Breakpoints, Races and Log panels. */
public final class Debugging {
    private static final int LONG_TEXT_WORDS = 40;

    private final DebugModel model;
    private final InputFiles inputFiles;

    private Debugging(DebugModel model, InputFiles inputFiles) {
        this.model = model;
        this.inputFiles = inputFiles;
    }

    public static Debugging install(IdeServices host) {
        DebugModel model = new DebugModel();
        BuiltLines sources = new BuiltLines(host, model);
        Console console = new Console(host, model, sources);
        TypingGuard typing = new TypingGuard(host);
        StopMarker marker = new StopMarker(host, model, sources, typing);
        model.onChange(marker::follow);
        new BreakpointWarnings(host, model, sources).listen();
        ReplayCard replay = new ReplayCard(host);
        host.addPanel(Panel.GAME, new GamePanel(host, model, console, sources, replay));
        host.addPanel(Panel.JOBS, new JobsPanel(host, model, sources));
        host.addPanel(Panel.BREAKPOINTS, new BreakpointsPanel(host, model, sources));
        host.addPanel(Panel.RACES, new RacesPanel(host, model, sources));
        host.addPanel(Panel.LOG, new LogPanel(model));
        Launcher launcher = new Launcher(host, typing);
        new LiveEditing(host, console).bind();
        new RunCommands(host, model, console, sources, launcher, typing, marker).bind();
        new BackCommands(host.commands(), model, typing).bind();
        new ClipCommand(host, model, console).bind();
        InputFiles inputFiles = new InputFiles(host, model, console, launcher, replay);
        inputFiles.bind();
        return new Debugging(model, inputFiles);
    }

    public DebugModel model() {
        return model;
    }

    /** Plays an input file on the open project's game, and stops at its fault or its end. */
    public void play(String name, Recording input) {
        inputFiles.play(name, input);
    }

    /** Paints the kinds of part that a running game first brings into view, with text that must be cut short. */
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
}
