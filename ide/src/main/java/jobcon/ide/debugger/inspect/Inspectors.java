package jobcon.ide.debugger.inspect;

import java.util.EnumMap;
import java.util.Map;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.inspect.code.DisassemblyPanel;
import jobcon.ide.debugger.inspect.memory.MemoryPanel;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.debugger.inspect.parts.InspectorPane;
import jobcon.ide.debugger.inspect.variables.VariablesPanel;
import jobcon.ide.debugger.inspect.video.VideoPanel;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;

/** Installs the Variables, Memory, Video and Disassembly panels in a window. */
public final class Inspectors {
    private Inspectors() {}

    public static void install(IdeServices host, Debuggee debuggee) {
        Map<Panel, Inspector> inspectors = new EnumMap<>(Panel.class);
        inspectors.put(Panel.VARIABLES, new VariablesPanel(host, debuggee));
        inspectors.put(Panel.MEMORY, new MemoryPanel(debuggee));
        inspectors.put(Panel.VIDEO, new VideoPanel(debuggee));
        inspectors.put(Panel.DISASSEMBLY, new DisassemblyPanel(host, debuggee));
        inspectors.forEach(
                (panel, inspector) -> host.addPanel(panel, new InspectorPane(host, debuggee.model(), inspector)));
    }
}
