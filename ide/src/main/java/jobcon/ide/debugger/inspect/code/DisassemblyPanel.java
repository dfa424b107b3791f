package jobcon.ide.debugger.inspect.code;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import jobcon.assembler.dis.DisassemblyListing;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.inspect.CaptionedToolPanel;
import jobcon.ide.debugger.inspect.GoToAddressField;
import jobcon.ide.debugger.inspect.Inspector;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.RowTable;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.IndexedDisassembly;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/** The Disassembly panel. It scrolls to each stop, and a click in its gutter sets a breakpoint. */
public final class DisassemblyPanel implements Inspector {
    private static final int NOWHERE = -1;

    private final DebugPanelContext debuggee;
    private final DisassemblyActions actions;
    private final RowTable<DisassemblyListing.Line> table = new RowTable<>("disassembly.lines", "Disassembling…");
    private final CaptionedToolPanel frame;
    private final Deque<Integer> cameFrom = new ArrayDeque<>();
    private @Nullable IndexedDisassembly code;
    private boolean listing;
    private int current = NOWHERE;

    /** An address to reveal once the listing is ready. */
    private int wanted = NOWHERE;

    private Optional<StopEvent> followed = Optional.empty();

    public DisassemblyPanel(IdeServices host, DebugPanelContext debuggee) {
        this.debuggee = debuggee;
        actions = new DisassemblyActions(host, debuggee, this::jump);
        table.column("", 0, DisassemblyListing.Line::text);
        table.setTableHeader(null);
        DisassemblyRowRenderer cell = new DisassemblyRowRenderer();
        table.setDefaultRenderer(
                Object.class,
                (owner, value, selected, focused, row, column) ->
                        cell.show(look(row), selected ? owner.getSelectionBackground() : owner.getBackground()));
        listen();
        JTextField goTo = GoToAddressField.create(
                "disassembly.goto",
                debuggee,
                name -> code().flatMap(listed -> listed.addressOf(name)),
                (address, length) -> jump(address));
        CommandRegistry.whileFocused(table, MenuCommand.GO_TO_LINE, goTo::requestFocusInWindow);
        JButton back = Widgets.toolButton(Icons.BACK, "Back", this::back);
        JButton home = Widgets.toolButton(
                Icons.EXECUTION,
                "Go to the pc",
                () -> debuggee.view().map(DisassemblyPanel::pc).ifPresent(this::jump));
        frame = new CaptionedToolPanel("disassembly", List.of(goTo, back, home), Widgets.scroll(table));
        debuggee.onReveal(address -> {
            wanted = code == null ? address : NOWHERE;
            reveal(address);
        });
    }

    @Override
    public JComponent component() {
        return frame;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void refresh(DebugSnapshot view) {
        IndexedDisassembly listed = code;
        if (listed == null || listed.cartridge() != view.cartridge()) {
            setCode(null);
            list(view.cartridge(), Set.of());
            return;
        }
        int before = current;
        current = view.running() ? NOWHERE : pc(view);
        if (listed.treatsAsData(current)) {
            Set<Integer> reached = new HashSet<>(listed.reached());
            reached.add(current);
            list(view.cartridge(), reached);
        }
        view.stop()
                .filter(stop -> current != before || !DebugModel.isSame(followed, stop))
                .ifPresent(stop -> reveal(current));
        followed = view.stop();
        frame.setCaption(
                view.stop().map(StopEvent::message).orElse("Running"),
                view.running() ? "Click left of an address to stop there." : "Steps taken here go by instruction.");
        table.repaint();
    }

    private static int pc(DebugSnapshot view) {
        return view.stop().map(StopEvent::address).orElse(view.registers().pc());
    }

    private void listen() {
        table.addPropertyChangeListener(
                "rowHeight", event -> table.selected().ifPresent(line -> reveal(line.address())));
        table.onOpen(actions::open);
        Listeners.onPress(table, event -> {
            int row = table.rowAtPoint(event.getPoint());
            if (row >= 0
                    && SwingUtilities.isLeftMouseButton(event)
                    && event.getX() < Theme.scale(DisassemblyRowRenderer.GUTTER)) {
                actions.toggleBreakpoint(table.row(row));
            }
        });
        onSelected(MenuCommand.TOGGLE_BREAKPOINT, actions::toggleBreakpoint);
        onSelected(MenuCommand.RUN_TO_CURSOR, actions::runTo);
        onSelected(MenuCommand.GO_TO_DEFINITION, actions::open);
        CommandRegistry.whileFocused(table, MenuCommand.STEP_OVER, () -> step(StepKind.OVER_INSTRUCTION));
        CommandRegistry.whileFocused(table, MenuCommand.STEP_INTO, () -> step(StepKind.INTO_INSTRUCTION));
        CommandRegistry.whileFocused(table, MenuCommand.GO_BACK, this::back);
        onSelected(MenuCommand.COPY, line -> DebugContextMenus.toClipboard(line.text()));
        DebugContextMenus.installOnCells(table, menu -> table.selected().ifPresent(line -> actions.fill(menu, line)));
    }

    private void onSelected(MenuCommand command, Consumer<DisassemblyListing.Line> work) {
        CommandRegistry.whileFocused(table, command, () -> table.selected().ifPresent(work));
    }

    private void list(Cartridge cartridge, Set<Integer> reached) {
        if (listing) {
            return;
        }
        listing = true;
        BackgroundWorker.then(CompletableFuture.supplyAsync(() -> new IndexedDisassembly(cartridge, reached)), made -> {
            listing = false;
            setCode(made);
            frame.validate();
            reveal(cartridge.program().main());
            debuggee.view().ifPresent(this::refresh);
            reveal(wanted);
            wanted = NOWHERE;
        });
    }

    private void setCode(@Nullable IndexedDisassembly listed) {
        code = listed;
        current = NOWHERE;
        cameFrom.clear();
        table.setRows(listed == null ? List.of() : listed.lines());
    }

    private void jump(int address) {
        if (code().flatMap(listed -> listed.rowOf(address)).isEmpty()) {
            debuggee.refuse(Hex.address(address) + " is not in the program");
            return;
        }
        table.selected().ifPresent(line -> cameFrom.push(line.address()));
        reveal(address);
        table.requestFocusInWindow();
    }

    private void step(StepKind step) {
        debuggee.model().post(debugger -> debugger.step(step));
    }

    private void back() {
        if (!cameFrom.isEmpty()) {
            reveal(cameFrom.pop());
        }
    }

    /** Selects an address's row. A row that is hidden or at the edge is scrolled to a third of the way down. */
    private void reveal(int address) {
        code().flatMap(listed -> listed.rowOf(address)).ifPresent(row -> {
            table.setRowSelectionInterval(row, row);
            // Deferred, because a panel that has just been opened has no size yet.
            SwingUtilities.invokeLater(() -> {
                Rectangle sight = table.getVisibleRect();
                int height = table.getRowHeight();
                if (row * height < sight.y || (row + 2) * height > sight.y + sight.height) {
                    sight.y = Math.max(0, row - sight.height / height / 3) * height;
                    table.scrollRectToVisible(sight);
                }
            });
        });
    }

    private Optional<IndexedDisassembly> code() {
        return Optional.ofNullable(code);
    }

    private DisassemblyRowRenderer.ListingRow look(int row) {
        DisassemblyListing.Line line = table.row(row);
        boolean hasBytes = line.length() > 0;
        IndexedDisassembly listed = code().orElseThrow();
        return new DisassemblyRowRenderer.ListingRow(
                line,
                listed.sourceOf(line),
                hasBytes ? actions.breakpoint(line.address()) : Optional.empty(),
                hasBytes && line.address() == current,
                listed.cartridge().program().rom());
    }
}
