package jobcon.ide.debugger.inspect;

import java.util.List;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;

/** Adds the panels that look inside the machine to a window. */
public final class Inspectors {
    private Inspectors() {}

    public static void install(Host host, DebugModel model) {
        Debuggee debuggee = Debuggee.of(host, model);
        for (Panel panel : List.of(Panel.VARIABLES, Panel.MEMORY, Panel.VIDEO, Panel.DISASSEMBLY)) {
            host.addPanel(panel, new FieldTable(debuggee, panel.title()));
        }
    }
}
