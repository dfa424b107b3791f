package jobcon.ide.debugger.inspect.code;

import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.Icon;
import javax.swing.JPopupMenu;
import jobcon.assembler.dis.DisassemblyListing;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.service.debug.AddressBreakpoints;
import jobcon.ide.service.text.TextRange;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.ValueLocation;

/** The commands and the context menu for a line of the disassembly. */
record DisassemblyActions(IdeServices host, DebugPanelContext debuggee, IntConsumer goTo) {
    /** The icon of a breakpoint at an address, whether it was set there or on a source line. */
    Optional<Icon> breakpoint(int address) {
        return debuggee.model()
                .addressBreakpoints()
                .breakpointAt(address)
                .<Icon>map(trap -> !trap.enabled()
                        ? Icons.BREAKPOINT_OFF
                        : trap.point().condition().isBlank() ? Icons.BREAKPOINT : Icons.BREAKPOINT_IF)
                .or(() -> sourceBreakpoint(address).map(line -> Icons.BREAKPOINT));
    }

    void toggleBreakpoint(DisassemblyListing.Line line) {
        AddressBreakpoints traps = debuggee.model().addressBreakpoints();
        Optional<CodePosition.Line> inSource = sourceBreakpoint(line.address());
        if (inSource.isPresent() && traps.breakpointAt(line.address()).isEmpty()) {
            debuggee.refuse("That breakpoint is set in the source, at "
                    + inSource.get().file() + ":" + inSource.get().line());
        } else if (line.kind() == DisassemblyListing.Kind.DATA
                && traps.breakpointAt(line.address()).isEmpty()) {
            debuggee.refuse("That line is data. To stop when it is read, right-click it.");
        } else {
            traps.toggleBreakpoint(line.address());
        }
    }

    void runTo(DisassemblyListing.Line line) {
        debuggee.model().post(debugger -> debugger.runTo(new CodePosition.Address(line.address())));
    }

    /** Follows a jump or a call; any other line opens its source. */
    void open(DisassemblyListing.Line line) {
        line.target().ifPresentOrElse(goTo::accept, () -> place(line).ifPresent(host::goTo));
    }

    void fill(JPopupMenu menu, DisassemblyListing.Line line) {
        if (line.kind() == DisassemblyListing.Kind.DATA) {
            DebugContextMenus.addWatchpoints(menu, debuggee, "", line.address(), line.length());
        } else {
            menu.add(DebugContextMenus.item("Toggle Breakpoint", () -> toggleBreakpoint(line)));
            menu.add(DebugContextMenus.item("Run to Here", () -> runTo(line)));
            menu.add(DebugContextMenus.item(
                            "Set pc to Here",
                            () -> debuggee.model().edit(new ValueLocation.ProgramCounter(), line.address())))
                    .setEnabled(debuggee.model().stop().isPresent());
        }
        menu.addSeparator();
        line.target().ifPresent(target -> menu.add(DebugContextMenus.item("Go to Target", () -> goTo.accept(target))));
        place(line).ifPresent(place -> menu.add(DebugContextMenus.item("Go to Source", () -> host.goTo(place))));
        menu.add(DebugContextMenus.item("Show in Memory", () -> debuggee.showInMemory(line.address(), line.length())));
        menu.add(DebugContextMenus.copy("Copy Line", line.text()));
    }

    private Optional<CodePosition.Line> sourceBreakpoint(int address) {
        return debuggee.view().stream()
                .flatMap(view -> view.breakpoints().stream())
                .filter(status -> status.site() instanceof CodePosition.Line
                        && status.addresses().contains(address))
                .map(status -> (CodePosition.Line) status.site())
                .findFirst();
    }

    private Optional<TextRange> place(DisassemblyListing.Line line) {
        return debuggee.view()
                .flatMap(view -> view.cartridge().debugInfo().spanAt(line.address()))
                .flatMap(span -> debuggee.lines().placeOf(span.origins().get(0)));
    }
}
