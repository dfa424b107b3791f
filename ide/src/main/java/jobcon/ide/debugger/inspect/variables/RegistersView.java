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
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.LostRegisters;
import jobcon.ide.service.debug.ValueFormat;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Register;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.RegisterSnapshot;
import jobcon.vm.debug.model.ValueLocation;

/** Shows the registers and flags, editable at a stop. Those that the proofs mark as lost on this line are greyed. */
@SuppressWarnings("serial")
final class RegistersView extends JPanel {
    private static final int PER_ROW = 4;
    private static final int LEAST_FLAGS_WIDTH = 78;
    private static final String LOST = "Lost here: nothing has set it since the job last yielded.";

    private final DebugPanelContext debuggee;
    private final List<RegisterField> fields = new ArrayList<>();
    private final Map<Integer, JToggleButton> flags = new LinkedHashMap<>();
    private final JLabel note = ThemeFonts.use("small", Widgets.label(" "));

    RegistersView(DebugPanelContext debuggee) {
        super(new GridBagLayout());
        this.debuggee = debuggee;
        setBorder(Widgets.padding(2, 0, 0, 4));
        for (Register register : List.of(Register.A, Register.B, Register.X, Register.Y, Register.D, Register.SP)) {
            addField(register.text(), new ValueLocation.InRegister(register), register.help());
        }
        addField("pc", new ValueLocation.ProgramCounter(), "The address of the next instruction.");
        JPanel row = new JPanel(new GridLayout(1, 0)) {
            @Override
            public Dimension getMinimumSize() {
                return new Dimension(Theme.scale(LEAST_FLAGS_WIDTH), getPreferredSize().height);
            }
        };
        row.setBorder(Widgets.padding(1, 3, 1, 0));
        for (CpuFlag flag : CpuFlag.values()) {
            row.add(flagButton(flag.name(), flag.bit()));
        }
        row.add(flagButton("I", CpuFlag.INTERRUPT_MASK));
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

    void refresh(DebugSnapshot view) {
        LostRegisters lost = LostRegisters.at(view, debuggee.model());
        Optional<RegisterSnapshot> before =
                debuggee.model().before().filter(then -> !view.running()).map(DebugSnapshot::registers);
        for (RegisterField field : fields) {
            boolean isLost = lost.includes(field.register());
            int value = ValueFormat.read(view.registers(), field.register());
            boolean changed = before.filter(then -> ValueFormat.read(then, field.register()) != value)
                    .isPresent();
            field.show(value, hue(isLost, changed), !view.running(), isLost ? LOST : "");
        }
        flags.forEach((bit, button) -> {
            boolean isLost = lost.includesFlag(bit);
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
                        ? "Running. Press " + MenuCommand.PAUSE.keysText() + " to pause."
                        : lost.set()
                                .filter(set -> !set.isEmpty())
                                .map(set -> "Lost on this line: " + set)
                                .orElse(" "));
    }

    private static ThemeColor hue(boolean lost, boolean changed) {
        return lost ? ThemeColor.FAINT : changed ? ThemeColor.CHANGED : ThemeColor.TEXT;
    }

    private void addField(String name, ValueLocation location, String help) {
        int index = fields.size();
        RegisterField field = new RegisterField(debuggee, name, location, help);
        fields.add(field);
        JLabel label = ThemeFonts.useMono(Widgets.label(name));
        label.setHorizontalAlignment(SwingConstants.TRAILING);
        label.setBorder(Widgets.padding(3, 5, 3, 2));
        label.setLabelFor(field);
        add(label, cell(2 * (index % PER_ROW), index / PER_ROW, 1, 0));
        add(field, cell(2 * (index % PER_ROW) + 1, index / PER_ROW, 1, 1));
    }

    private JToggleButton flagButton(String name, int bit) {
        JToggleButton button = ThemeFonts.useMono(Widgets.toolToggle("flag." + name, name, false));
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.selectedBackground: $Hue.selection");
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
                                new ValueLocation.InRegister(Register.F),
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
