package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.HardwareFields;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.JobSnapshot;

/** Shows the selected job's call chain, and below that its work area and sprites. */
@SuppressWarnings("serial")
final class JobDetailsPanel extends JPanel {
    /** The largest share of the height that the call chain takes. It scrolls beyond that, to leave room for the fields. */
    private static final double CHAIN_SHARE = 0.42;

    private final DebugModel model;
    private final JLabel heading = Widgets.label("");
    private final JPanel header = new JPanel(new BorderLayout());
    private final CallChainTable chain;
    private final FieldTable fields;

    JobDetailsPanel(IdeServices host, DebugPanelContext debuggee) {
        super(new BorderLayout());
        model = debuggee.model();
        heading.setName("jobHeading");
        header.setBorder(Widgets.padding(0, 6, 0, 3));
        header.add(heading, BorderLayout.CENTER);
        header.add(
                Widgets.tipWithKeys(
                        ToolStrip.button(
                                "jobNextTurn",
                                Icons.NEXT_TURN,
                                MenuCommand.NEXT_TURN.label(),
                                () -> host.commands().perform(MenuCommand.NEXT_TURN)),
                        MenuCommand.NEXT_TURN.label(),
                        MenuCommand.NEXT_TURN),
                BorderLayout.EAST);
        chain = new CallChainTable("jobChain", debuggee);
        fields = new FieldTable(debuggee, "jobFields");
        JPanel body = new JPanel(new BorderLayout());
        body.add(chain.pane(() -> (int) (body.getHeight() * CHAIN_SHARE)), BorderLayout.NORTH);
        body.add(fields, BorderLayout.CENTER);
        add(header, BorderLayout.NORTH);
        add(body, BorderLayout.CENTER);
    }

    void refresh() {
        Optional<JobSnapshot> selected = model.selectedJob();
        header.setVisible(selected.isPresent());
        selected.ifPresent(job -> heading.setText(job.kindName() + " in slot " + job.slot()));
        chain.show(selected.map(JobSnapshot::callStack).orElse(List.of()));
        fields.showEntries(selected.map(this::entries).orElse(List.of()));
        if (selected.isPresent()) {
            fields.setHint("A resident job has no work area.");
        } else if (model.selectedSlot() != JobSlots.NONE) {
            fields.setHint("Slot " + model.selectedSlot() + " is free.\nRight-click the table to ask who killed it.");
        } else {
            fields.setHint("Select a job, or click its sprite,\nto see its calls and its fields.");
        }
    }

    private List<ValueNode> entries(JobSnapshot job) {
        if (!JobSlots.hasSprite(job.slot())) {
            return List.of();
        }
        int workArea = JobSlots.workArea(job.slot());
        String owner = job.kindName() + " " + job.slot() + ": ";
        List<ValueNode> entries = new ArrayList<>();
        DebugInfo debugInfo = model.view().orElseThrow().cartridge().debugInfo();
        debugInfo
                .kind(job.kind())
                .map(kind -> kind.fields())
                .orElse(List.of(new VariableInfo("me", 0, HardwareFields.RAW_WORK_AREA)))
                .forEach(field -> entries.add(new ValueNode.Field(
                        field.name(), owner + field.name(), workArea + field.address(), field.type())));
        DataType sprites =
                job.sprites() == 1 ? HardwareFields.SPRITE : new DataType.Array(HardwareFields.SPRITE, job.sprites());
        entries.add(new ValueNode.Field("spr", owner + "spr", JobSlots.sprite(job.slot()), sprites));
        return entries;
    }
}
