package jobcon.ide.debugger.inspect.memory;

import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.Numbers;
import jobcon.ide.debugger.fields.Popups;
import jobcon.ide.debugger.inspect.parts.AddressField;
import jobcon.ide.debugger.inspect.parts.Framed;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Widgets;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import org.jspecify.annotations.Nullable;

/** The Memory panel: a hex view, navigation controls, and a caption that describes the byte under the caret. */
public final class MemoryPanel implements Inspector {
    private final Debuggee debuggee;
    private final HexCaret caret;
    private final HexView hex;
    private final JComboBox<Region> regions = new JComboBox<>(Region.values());
    private final Framed frame;
    private Atlas atlas = new Atlas(DebugInfo.NONE);
    private @Nullable DebugInfo mapped;
    private HexGrid laidOut;
    private int topAddress;

    public MemoryPanel(Debuggee debuggee) {
        this.debuggee = debuggee;
        caret = new HexCaret(debuggee, this::caretMoved);
        hex = new HexView(debuggee, caret);
        laidOut = hex.grid();
        HexInput.install(hex, caret);
        Commands.whileFocused(hex, Command.COPY, this::copy);
        Commands.whileFocused(hex, Command.PASTE, this::paste);
        Commands.whileFocused(hex, Command.WHO_WROTE, () -> debuggee.whoWrote(selectedBytes()));
        Popups.install(hex, this::selectForMenu, this::fillMenu);

        JScrollPane scroll = Widgets.scroll(hex);
        scroll.setColumnHeaderView(hex.heading());
        scroll.getViewport().addChangeListener(event -> keepPlace());
        JTextField goTo = AddressField.create("memory.goto", debuggee, name -> Optional.empty(), this::show);
        Commands.whileFocused(hex, Command.GO_TO_LINE, goTo::requestFocusInWindow);
        regions.setName("memory.region");
        regions.setMaximumRowCount(regions.getItemCount());
        regions.setPrototypeDisplayValue(Region.SYSTEM_STACK);
        regions.addActionListener(event -> {
            Region chosen = regions.getItemAt(regions.getSelectedIndex());
            if (chosen != Region.at(caret.address())) {
                caret.moveTo(chosen.start(), false);
                hex.scrollToTop(chosen.start());
            }
        });
        frame = new Framed("memory", List.of(goTo, regions), scroll);
        // Deferred, because a panel that has just been opened has no size yet.
        debuggee.onShowInMemory((address, length) -> SwingUtilities.invokeLater(() -> show(address, length)));
    }

    @Override
    public JComponent component() {
        return frame;
    }

    @Override
    public String promise() {
        return "Its 64 KiB of memory show here.";
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void refresh(DebugView view) {
        if (view.cartridge().debugInfo() != mapped) {
            mapped = view.cartridge().debugInfo();
            atlas = new Atlas(mapped);
            hex.setAtlas(atlas);
        }
        describe(view);
        hex.repaint();
    }

    private void show(int address, int length) {
        frame.validate();
        caret.setInText(false);
        caret.select(address, length);
        hex.scrollToTop(address);
        hex.requestFocusInWindow();
    }

    /** Keeps the same bytes visible when a new width or zoom changes the rows. */
    private void keepPlace() {
        HexGrid grid = hex.grid();
        if (grid.equals(laidOut)) {
            topAddress = grid.rowAt(hex.getVisibleRect().y);
        } else {
            SwingUtilities.invokeLater(() -> {
                int top = topAddress;
                hex.setSize(hex.getWidth(), hex.grid().height());
                laidOut = hex.grid();
                hex.scrollToTop(top);
                frame.repaint();
            });
        }
    }

    private void caretMoved() {
        hex.reveal(caret.address());
        regions.setSelectedItem(Region.at(caret.address()));
        debuggee.view().ifPresent(this::refresh);
    }

    private void describe(DebugView view) {
        int address = caret.address();
        Optional<Entry.Field> field = atlas.fieldAt(address, view);
        String headline = Hex.address(address)
                + (caret.length() > 1 ? " (" + caret.length() + " bytes)" : "")
                + "   "
                + field.map(Entry.Field::fullName).orElse(Region.at(address).toString());
        String detail = "byte " + view.byteAt(address) + ", word " + view.wordAt(address);
        if (field.isPresent() && field.get().type() instanceof Type.Scalar scalar) {
            int value = Numbers.read(view, field.get().address(), scalar.size());
            detail = scalar.size().text() + " = " + value + "  " + Numbers.otherReadings(value, scalar.size());
        }
        frame.setCaption(headline, atlas.sourceAt(address).orElse(detail));
    }

    private void selectForMenu(Point point) {
        int address = hex.grid().addressAt(point.x, point.y);
        if (!caret.selects(address)) {
            debuggee.view()
                    .flatMap(view -> atlas.fieldAt(address, view))
                    .ifPresentOrElse(
                            field -> caret.select(field.address(), field.type().bytes()),
                            () -> caret.moveTo(address, false));
        }
    }

    private void fillMenu(JPopupMenu menu) {
        menu.add(Popups.item("Copy Bytes", this::copy));
        menu.add(Popups.item("Paste Bytes", this::paste)).setEnabled(Debugger.editable(caret.start()));
        menu.add(Popups.copy("Copy Address", Hex.address(caret.start())));
        menu.add(Popups.whoWrote(debuggee, selectedBytes()));
        menu.addSeparator();
        String name = selectedField().map(Entry.Field::fullName).orElse("");
        Popups.addWatchpoints(menu, debuggee, name, caret.start(), caret.length());
    }

    private Optional<Entry.Field> selectedField() {
        return debuggee.view()
                .flatMap(view -> atlas.fieldAt(caret.start(), view))
                .filter(field ->
                        field.address() == caret.start() && field.type().bytes() == caret.length());
    }

    private Entry.Field selectedBytes() {
        Type one = new Type.Scalar(Size.BYTE);
        boolean single = caret.length() == 1;
        String name = (single ? "" : "the " + caret.length() + " bytes from ") + Hex.address(caret.start());
        return selectedField()
                .orElse(new Entry.Field(name, name, caret.start(), single ? one : new Type.Array(one, caret.length())));
    }

    private void copy() {
        debuggee.view().map(caret::copy).ifPresent(Popups::toClipboard);
    }

    private void paste() {
        try {
            Object text = Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
            caret.paste(String.valueOf(text));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            debuggee.refuse("The clipboard holds no text");
        }
    }
}
