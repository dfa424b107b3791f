package jobcon.ide.debugger.inspect.code;

import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.Icon;
import javax.swing.JPopupMenu;
import jobcon.assembler.dis.CodeListing;
import jobcon.ide.debugger.Traps;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Popups;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.workspace.Place;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Site;

/** The commands and the context menu for a line of the disassembly. */
record CodeActions(IdeServices host, Debuggee debuggee, IntConsumer goTo) {
    /** The icon of a breakpoint at an address, whether it was set there or on a source line. */
    Optional<Icon> breakpoint(int address) {
        return debuggee.model()
                .traps()
                .breakpointAt(address)
                .<Icon>map(trap -> !trap.enabled()
                        ? Icons.BREAKPOINT_OFF
                        : trap.point().condition().isBlank() ? Icons.BREAKPOINT : Icons.BREAKPOINT_IF)
                .or(() -> sourceBreakpoint(address).map(line -> Icons.BREAKPOINT));
    }

    void toggleBreakpoint(CodeListing.Line line) {
        Traps traps = debuggee.model().traps();
        Optional<Site.Line> inSource = sourceBreakpoint(line.address());
        if (inSource.isPresent() && traps.breakpointAt(line.address()).isEmpty()) {
            debuggee.refuse("That breakpoint is set in the source, at "
                    + inSource.get().file() + ":" + inSource.get().line());
        } else if (line.kind() == CodeListing.Kind.DATA
                && traps.breakpointAt(line.address()).isEmpty()) {
            debuggee.refuse("That line is data. To stop when it is read, right-click it.");
        } else {
            traps.toggleBreakpoint(line.address());
        }
    }

    void runTo(CodeListing.Line line) {
        debuggee.model().post(debugger -> debugger.runTo(new Site.Address(line.address())));
    }

    /** Follows a jump or a call; any other line opens its source. */
    void open(CodeListing.Line line) {
        line.target().ifPresentOrElse(goTo::accept, () -> place(line).ifPresent(host::goTo));
    }

    void fill(JPopupMenu menu, CodeListing.Line line) {
        if (line.kind() == CodeListing.Kind.DATA) {
            Popups.addWatchpoints(menu, debuggee, "", line.address(), line.length());
        } else {
            menu.add(Popups.item("Toggle Breakpoint", () -> toggleBreakpoint(line)));
            menu.add(Popups.item("Run to Here", () -> runTo(line)));
            menu.add(Popups.item(
                            "Set pc to Here",
                            () -> debuggee.model().edit(new Location.ProgramCounter(), line.address())))
                    .setEnabled(debuggee.model().stop().isPresent());
        }
        menu.addSeparator();
        line.target().ifPresent(target -> menu.add(Popups.item("Go to Target", () -> goTo.accept(target))));
        place(line).ifPresent(place -> menu.add(Popups.item("Go to Source", () -> host.goTo(place))));
        menu.add(Popups.item("Show in Memory", () -> debuggee.showInMemory(line.address(), line.length())));
        menu.add(Popups.copy("Copy Line", line.text()));
    }

    private Optional<Site.Line> sourceBreakpoint(int address) {
        return debuggee.view().stream()
                .flatMap(view -> view.breakpoints().stream())
                .filter(status ->
                        status.site() instanceof Site.Line && status.addresses().contains(address))
                .map(status -> (Site.Line) status.site())
                .findFirst();
    }

    private Optional<Place> place(CodeListing.Line line) {
        return debuggee.view()
                .flatMap(view -> view.cartridge().debugInfo().spanAt(line.address()))
                .flatMap(span -> debuggee.lines().placeOf(span.origins().get(0)));
    }
}
