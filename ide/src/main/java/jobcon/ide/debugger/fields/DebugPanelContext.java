package jobcon.ide.debugger.fields;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.service.debug.BuildLineMapper;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.debug.ValueEdits;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ValueLocation;

/** What the debugger's panels share: the session's model, and navigation from one panel to another. */
public final class DebugPanelContext {
    private final IdeServices host;
    private final DebugModel model;
    private final BuildLineMapper lines;
    private IntConsumer disassembly = address -> {};
    private BiConsumer<Integer, Integer> memoryPanel = (address, length) -> {};
    private Consumer<ValueNode.Field> whoWrote = field -> {};
    private IntConsumer whoSpawned = slot -> {};

    public DebugPanelContext(IdeServices host, DebugSession session) {
        this.host = host;
        model = session.model();
        lines = session.lines();
    }

    public BuildLineMapper lines() {
        return lines;
    }

    public DebugModel model() {
        return model;
    }

    /** Empty while no game runs. */
    public Optional<DebugSnapshot> view() {
        return model.view();
    }

    /** Sets a register or memory to an expression's value. On failure it tells the user why, and returns false. */
    public boolean edit(ValueLocation location, String text) {
        return ValueEdits.apply(model, location, text, this::refuse);
    }

    /** Opens a line in the editor or, failing that, its address in the disassembly. */
    public void open(Optional<SourceLine> line, int address) {
        line.flatMap(lines::placeOf).ifPresentOrElse(host::goTo, () -> {
            host.show(PanelId.DISASSEMBLY);
            disassembly.accept(address);
        });
    }

    /** Sets the callback that scrolls the disassembly to an address. */
    public void onReveal(IntConsumer panel) {
        disassembly = panel;
    }

    public void showInMemory(int address, int length) {
        host.show(PanelId.MEMORY);
        memoryPanel.accept(address, length);
    }

    /** Sets the callback that shows an address and a length in the Memory panel. */
    public void onShowInMemory(BiConsumer<Integer, Integer> panel) {
        memoryPanel = panel;
    }

    /** Lists the past writes to some bytes. */
    public void whoWrote(ValueNode.Field field) {
        if (field.address() >= MemoryMap.ROM || field.address() + field.type().bytes() > MemoryMap.SIZE) {
            refuse(field.fullName() + " is in ROM, which nobody can write.");
        } else {
            whoWrote.accept(field);
        }
    }

    public void onWhoWrote(Consumer<ValueNode.Field> panel) {
        whoWrote = panel;
    }

    /** Lists the spawns and ends of the jobs in a slot. */
    public void whoSpawned(int slot) {
        whoSpawned.accept(slot);
    }

    public void onWhoSpawned(IntConsumer panel) {
        whoSpawned = panel;
    }

    /** Tells the user why something was not done. */
    public void refuse(String reason) {
        host.notice(reason);
    }
}
