package jobcon.ide.debugger.inspect;

import java.util.EnumMap;
import java.util.Map;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.inspect.code.DisassemblyPanel;
import jobcon.ide.debugger.inspect.memory.MemoryPanel;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.debugger.inspect.parts.InspectorPane;
import jobcon.ide.debugger.inspect.variables.VariablesPanel;
import jobcon.ide.debugger.inspect.video.VideoPanel;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;

/** Installs the Variables, Memory, Video and Disassembly panels in a window. */
public final class InspectorInstaller {
    private InspectorInstaller() {}

    public static void install(IdeServices host, DebugPanelContext debuggee) {
        Map<PanelId, Inspector> inspectors = new EnumMap<>(PanelId.class);
        inspectors.put(PanelId.VARIABLES, new VariablesPanel(host, debuggee));
        inspectors.put(PanelId.MEMORY, new MemoryPanel(debuggee));
        inspectors.put(PanelId.VIDEO, new VideoPanel(debuggee));
        inspectors.put(PanelId.DISASSEMBLY, new DisassemblyPanel(host, debuggee));
        inspectors.forEach(
                (panel, inspector) -> host.addPanel(panel, new InspectorPane(host, debuggee.model(), inspector)));
    }
}
