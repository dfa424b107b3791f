package jobcon.ide.debugger.inspect.code;

import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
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
import jobcon.assembler.dis.CodeListing;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Popups;
import jobcon.ide.debugger.inspect.parts.AddressField;
import jobcon.ide.debugger.inspect.parts.Framed;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Tables;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Step;
import jobcon.vm.debug.Stop;
import org.jspecify.annotations.Nullable;

/** The Disassembly panel. It scrolls to each stop, and a click in its gutter sets a breakpoint. */
public final class DisassemblyPanel implements Inspector {
    private static final int NOWHERE = -1;

    private final Debuggee debuggee;
    private final CodeActions actions;
    private final Model model = new Model();
    private final JTable table = Tables.create(model, "Disassembling…");
    private final Framed frame;
    private final Deque<Integer> cameFrom = new ArrayDeque<>();
    private @Nullable Code code;
    private boolean listing;
    private int current = NOWHERE;

    /** An address to reveal once the listing is ready. */
    private int wanted = NOWHERE;

    private Optional<Stop> followed = Optional.empty();

    public DisassemblyPanel(IdeServices host, Debuggee debuggee) {
        this.debuggee = debuggee;
        actions = new CodeActions(host, debuggee, this::jump);
        table.setName("disassembly.lines");
        table.setTableHeader(null);
        CodeCell cell = new CodeCell();
        table.setDefaultRenderer(
                Object.class,
                (owner, value, selected, focused, row, column) ->
                        cell.show(look(row), selected ? owner.getSelectionBackground() : owner.getBackground()));
        listen();
        JTextField goTo = AddressField.create(
                "disassembly.goto",
                debuggee,
                name -> code().flatMap(listed -> listed.addressOf(name)),
                (address, length) -> jump(address));
        Commands.whileFocused(table, Command.GO_TO_LINE, goTo::requestFocusInWindow);
        JButton back = Widgets.toolButton(Icons.BACK, "Back", this::back);
        JButton home = Widgets.toolButton(
                Icons.EXECUTION,
                "Go to the pc",
                () -> debuggee.view().map(DisassemblyPanel::pc).ifPresent(this::jump));
        frame = new Framed("disassembly", List.of(goTo, back, home), Widgets.scroll(table));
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
    public String promise() {
        return "Its instructions show here, source or not.";
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void refresh(DebugView view) {
        Code listed = code;
        if (listed == null || listed.cartridge() != view.cartridge()) {
            setCode(null);
            list(view.cartridge(), Set.of());
            return;
        }
        int before = current;
        current = view.running() ? NOWHERE : pc(view);
        if (listed.overlooks(current)) {
            Set<Integer> reached = new HashSet<>(listed.reached());
            reached.add(current);
            list(view.cartridge(), reached);
        }
        view.stop()
                .filter(stop -> current != before || !DebugModel.isSame(followed, stop))
                .ifPresent(stop -> reveal(current));
        followed = view.stop();
        frame.setCaption(
                view.stop().map(Stop::message).orElse("Running"),
                view.running() ? "Click left of an address to stop there." : "Steps taken here go by instruction.");
        table.repaint();
    }

    private static int pc(DebugView view) {
        return view.stop().map(Stop::address).orElse(view.registers().pc());
    }

    private void listen() {
        table.addPropertyChangeListener("rowHeight", event -> selected().ifPresent(line -> reveal(line.address())));
        Tables.onOpen(table, row -> actions.open(line(row)));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int row = table.rowAtPoint(event.getPoint());
                if (row >= 0
                        && SwingUtilities.isLeftMouseButton(event)
                        && event.getX() < Theme.scale(CodeCell.GUTTER)) {
                    actions.toggleBreakpoint(line(row));
                }
            }
        });
        Commands.whileFocused(table, Command.TOGGLE_BREAKPOINT, () -> selected().ifPresent(actions::toggleBreakpoint));
        Commands.whileFocused(table, Command.RUN_TO_CURSOR, () -> selected().ifPresent(actions::runTo));
        Commands.whileFocused(table, Command.GO_TO_DEFINITION, () -> selected().ifPresent(actions::open));
        Commands.whileFocused(table, Command.STEP_OVER, () -> step(Step.OVER_INSTRUCTION));
        Commands.whileFocused(table, Command.STEP_INTO, () -> step(Step.INTO_INSTRUCTION));
        Commands.whileFocused(table, Command.GO_BACK, this::back);
        Commands.whileFocused(
                table,
                Command.COPY,
                () -> selected().map(CodeListing.Line::text).ifPresent(Popups::toClipboard));
        Popups.install(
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
        CompletableFuture.supplyAsync(() -> new Code(cartridge, reached))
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

    private void setCode(@Nullable Code listed) {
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

    private void step(Step step) {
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

    private Optional<Code> code() {
        return Optional.ofNullable(code);
    }

    private CodeListing.Line line(int row) {
        return code().orElseThrow().lines().get(row);
    }

    private Optional<CodeListing.Line> selected() {
        return table.getSelectedRow() < 0 ? Optional.empty() : Optional.of(line(table.getSelectedRow()));
    }

    private CodeCell.Look look(int row) {
        CodeListing.Line line = line(row);
        boolean hasBytes = line.length() > 0;
        Code listed = code().orElseThrow();
        return new CodeCell.Look(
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
