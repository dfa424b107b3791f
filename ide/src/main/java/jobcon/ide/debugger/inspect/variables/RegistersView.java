package jobcon.ide.debugger.inspect.variables;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import jobcon.assembler.facts.LineFacts;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Register;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Registers;

/** Shows the registers and flags, editable at a stop. Those that the proofs mark as lost on this line are greyed. */
@SuppressWarnings("serial")
final class RegistersView extends JPanel {
    private static final int PER_ROW = 4;
    private static final int LEAST_FLAGS_WIDTH = 78;
    private static final String LOST = "Lost here: nothing has set it since the job last gave way.";

    private final Debuggee debuggee;
    private final List<RegisterField> fields = new ArrayList<>();
    private final Map<Integer, JToggleButton> flags = new LinkedHashMap<>();
    private final JLabel note = Fonts.use("small", Widgets.label(" "));

    RegistersView(Debuggee debuggee) {
        super(new GridBagLayout());
        this.debuggee = debuggee;
        setBorder(Widgets.padding(2, 0, 0, 4));
        for (Register register : List.of(Register.A, Register.B, Register.X, Register.Y, Register.D, Register.SP)) {
            addField(register.text(), new Location.InRegister(register), register.help());
        }
        addField("pc", new Location.ProgramCounter(), "The address of the next instruction.");
        JPanel row = new JPanel(new GridLayout(1, 0)) {
            @Override
            public Dimension getMinimumSize() {
                return new Dimension(Theme.scale(LEAST_FLAGS_WIDTH), getPreferredSize().height);
            }
        };
        row.setBorder(Widgets.padding(1, 3, 1, 0));
        for (Flag flag : Flag.values()) {
            row.add(flagButton(flag.name(), flag.bit()));
        }
        row.add(flagButton("I", Flag.INTERRUPT_MASK));
        add(row, cell(2 * PER_ROW - 2, 1, 2, 0));
        note.setName("registers.note");
        note.setBorder(Widgets.padding(2, 8, 0, 0));
        GridBagConstraints last = cell(0, 2, 2 * PER_ROW, 0);
        last.weighty = 1;
        last.anchor = GridBagConstraints.NORTH;
        add(note, last);
    }

    /** Shows or hides the note about lost registers, for which a short panel has no room. */
    void showNote(boolean shown) {
        note.setVisible(shown);
    }

    void refresh(DebugView view) {
        Optional<jobcon.assembler.facts.Registers> lost = lost(view);
        Optional<Registers> before =
                debuggee.model().before().filter(then -> !view.running()).map(DebugView::registers);
        for (RegisterField field : fields) {
            boolean isLost = field.register() instanceof Location.InRegister held
                    && lost.filter(set -> includes(set.registers(), held.register()))
                            .isPresent();
            int value = read(view.registers(), field.register());
            boolean changed =
                    before.filter(then -> read(then, field.register()) != value).isPresent();
            field.show(value, hue(isLost, changed), !view.running(), isLost ? LOST : "");
        }
        flags.forEach((bit, button) -> {
            boolean isLost = lost.filter(set -> set.flags().stream().anyMatch(flag -> flag.bit() == bit))
                    .isPresent();
            boolean set = (view.registers().f() & bit) != 0;
            boolean changed =
                    before.filter(then -> ((then.f() & bit) != 0) != set).isPresent();
            button.setSelected(set);
            button.setEnabled(!view.running());
            button.setForeground(hue(isLost, changed).color());
        });
        note.setForeground(ThemeColor.DIM.color());
        note.setText(
                view.running()
                        ? "Running. Press " + Command.PAUSE.keysText() + " to pause."
                        : lost.filter(set -> !set.isEmpty())
                                .map(set -> "Lost on this line: " + set)
                                .orElse(" "));
    }

    private Optional<jobcon.assembler.facts.Registers> lost(DebugView view) {
        return view.stop().flatMap(stop -> debuggee.model().game()).flatMap(LoadedGame::symbols).stream()
                .flatMap(symbols -> symbols.lines().stream())
                .filter(line -> line.address() == view.registers().pc())
                .map(LineFacts::lost)
                .findFirst();
    }

    private static boolean includes(Set<Register> lost, Register register) {
        return register == Register.D
                ? lost.contains(Register.A) || lost.contains(Register.B)
                : lost.contains(register);
    }

    private static ThemeColor hue(boolean lost, boolean changed) {
        return lost ? ThemeColor.FAINT : changed ? ThemeColor.CHANGED : ThemeColor.TEXT;
    }

    private static int read(Registers registers, Location location) {
        return location instanceof Location.InRegister held ? registers.get(held.register()) : registers.pc();
    }

    private void addField(String name, Location location, String help) {
        int index = fields.size();
        RegisterField field = new RegisterField(debuggee, name, location, help);
        fields.add(field);
        JLabel label = Fonts.useMono(Widgets.label(name));
        label.setHorizontalAlignment(SwingConstants.TRAILING);
        label.setBorder(Widgets.padding(3, 5, 3, 2));
        label.setLabelFor(field);
        add(label, cell(2 * (index % PER_ROW), index / PER_ROW, 1, 0));
        add(field, cell(2 * (index % PER_ROW) + 1, index / PER_ROW, 1, 1));
    }

    private JToggleButton flagButton(String name, int bit) {
        JToggleButton button = Fonts.useMono(new JToggleButton(name));
        button.setName("flag." + name);
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.selectedBackground: $Hue.selection");
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setMargin(new Insets(1, 0, 1, 0));
        button.setToolTipText(
                switch (name) {
                    case "N" -> "Negative";
                    case "Z" -> "Zero";
                    case "V" -> "Overflow";
                    case "C" -> "Carry";
                    default -> "Interrupts are masked";
                });
        button.addActionListener(event -> debuggee.view()
                .ifPresent(view -> debuggee.model()
                        .edit(
                                new Location.InRegister(Register.F),
                                view.registers().f() ^ bit)));
        flags.put(bit, button);
        return button;
    }

    private static GridBagConstraints cell(int x, int y, int width, int weight) {
        GridBagConstraints cell = new GridBagConstraints();
        cell.gridx = x;
        cell.gridy = y;
        cell.gridwidth = width;
        cell.weightx = weight;
        cell.fill = GridBagConstraints.HORIZONTAL;
        return cell;
    }
}
