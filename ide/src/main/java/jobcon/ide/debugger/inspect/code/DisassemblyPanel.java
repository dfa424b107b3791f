package jobcon.ide.debugger.inspect.code;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import jobcon.assembler.dis.DisassemblyListing;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.inspect.parts.CaptionedToolPanel;
import jobcon.ide.debugger.inspect.parts.GoToAddressField;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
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
    private final Model model = new Model();
    private final JTable table = TableWidgets.create(model, "Disassembling…");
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
        table.setName("disassembly.lines");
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
    public String emptyStateText() {
        return "Its instructions show here, source or not.";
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
        table.addPropertyChangeListener("rowHeight", event -> selected().ifPresent(line -> reveal(line.address())));
        TableWidgets.onOpen(table, row -> actions.open(line(row)));
        Listeners.onPress(table, event -> {
            int row = table.rowAtPoint(event.getPoint());
            if (row >= 0
                    && SwingUtilities.isLeftMouseButton(event)
                    && event.getX() < Theme.scale(DisassemblyRowRenderer.GUTTER)) {
                actions.toggleBreakpoint(line(row));
            }
        });
        CommandRegistry.whileFocused(
                table, MenuCommand.TOGGLE_BREAKPOINT, () -> selected().ifPresent(actions::toggleBreakpoint));
        CommandRegistry.whileFocused(
                table, MenuCommand.RUN_TO_CURSOR, () -> selected().ifPresent(actions::runTo));
        CommandRegistry.whileFocused(
                table, MenuCommand.GO_TO_DEFINITION, () -> selected().ifPresent(actions::open));
        CommandRegistry.whileFocused(table, MenuCommand.STEP_OVER, () -> step(StepKind.OVER_INSTRUCTION));
        CommandRegistry.whileFocused(table, MenuCommand.STEP_INTO, () -> step(StepKind.INTO_INSTRUCTION));
        CommandRegistry.whileFocused(table, MenuCommand.GO_BACK, this::back);
        CommandRegistry.whileFocused(
                table,
                MenuCommand.COPY,
                () -> selected().map(DisassemblyListing.Line::text).ifPresent(DebugContextMenus::toClipboard));
        DebugContextMenus.install(
                table,
                point -> {
                    if (table.rowAtPoint(point) >= 0) {
                        table.changeSelection(table.rowAtPoint(point), 0, false, false);
                    }
                },
                menu -> selected().ifPresent(line -> actions.fill(menu, line)));
    }

    /** The Future is ignored: failures are rethrown on the event thread. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void list(Cartridge cartridge, Set<Integer> reached) {
        if (listing) {
            return;
        }
        listing = true;
        CompletableFuture.supplyAsync(() -> new IndexedDisassembly(cartridge, reached))
                .whenComplete((made, failure) -> SwingUtilities.invokeLater(() -> {
                    if (failure != null) {
                        throw new IllegalStateException("The ROM could not be listed", failure);
                    }
                    listing = false;
                    setCode(made);
                    frame.validate();
                    reveal(cartridge.program().main());
                    debuggee.view().ifPresent(this::refresh);
                    reveal(wanted);
                    wanted = NOWHERE;
                }));
    }

    private void setCode(@Nullable IndexedDisassembly listed) {
        code = listed;
        current = NOWHERE;
        cameFrom.clear();
        model.fireTableDataChanged();
    }

    private void jump(int address) {
        if (code().flatMap(listed -> listed.rowOf(address)).isEmpty()) {
            debuggee.refuse(Hex.address(address) + " is not in the program");
            return;
        }
        selected().ifPresent(line -> cameFrom.push(line.address()));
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

    private DisassemblyListing.Line line(int row) {
        return code().orElseThrow().lines().get(row);
    }

    private Optional<DisassemblyListing.Line> selected() {
        return table.getSelectedRow() < 0 ? Optional.empty() : Optional.of(line(table.getSelectedRow()));
    }

    private DisassemblyRowRenderer.RowContent look(int row) {
        DisassemblyListing.Line line = line(row);
        boolean hasBytes = line.length() > 0;
        IndexedDisassembly listed = code().orElseThrow();
        return new DisassemblyRowRenderer.RowContent(
                line,
                listed.sourceOf(line),
                hasBytes ? actions.breakpoint(line.address()) : Optional.empty(),
                hasBytes && line.address() == current,
                listed.cartridge().program().rom());
    }

    @SuppressWarnings("serial")
    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return code().map(listed -> listed.lines().size()).orElse(0);
        }

        @Override
        public int getColumnCount() {
            return 1;
        }

        @Override
        public String getValueAt(int row, int column) {
            return line(row).text();
        }
    }
}
