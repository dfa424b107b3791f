package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.debugger.inspect.parts.Layouts;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Widgets;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.JobView;

/** Shows the selected job's call chain, and below that its work area and sprites. */
@SuppressWarnings("serial")
final class JobDetails extends JPanel {
    /** The chain scrolls beyond this part of the height, to leave room for the fields. */
    private static final double CHAIN_SHARE = 0.42;

    private static final Type RAW_WORK_AREA = new Type.Array(new Type.Scalar(Size.BYTE), MemoryMap.WORK_AREA_SIZE);

    private final DebugModel model;
    private final JLabel heading = Widgets.label("");
    private final JPanel header = new JPanel(new BorderLayout());
    private final CallChain chain;
    private final FieldTable fields;

    JobDetails(IdeServices host, Debuggee debuggee) {
        super(new BorderLayout());
        model = debuggee.model();
        heading.setName("jobHeading");
        header.setBorder(Widgets.padding(0, 6, 0, 3));
        header.add(heading, BorderLayout.CENTER);
        header.add(
                ToolStrip.button(
                        "jobNextTurn",
                        Icons.NEXT_TURN,
                        Command.NEXT_TURN.label() + "  (" + Command.NEXT_TURN.keysText() + ")",
                        () -> host.commands().perform(Command.NEXT_TURN)),
                BorderLayout.EAST);
        chain = new CallChain("jobChain", debuggee);
        fields = new FieldTable(debuggee, "jobFields");
        JPanel body = new JPanel(new BorderLayout());
        body.add(chain.pane(() -> (int) (body.getHeight() * CHAIN_SHARE)), BorderLayout.NORTH);
        body.add(fields, BorderLayout.CENTER);
        add(header, BorderLayout.NORTH);
        add(body, BorderLayout.CENTER);
    }

    void refresh() {
        Optional<JobView> selected = model.selectedJob();
        header.setVisible(selected.isPresent());
        selected.ifPresent(job -> heading.setText(job.kindName() + " in slot " + job.slot()));
        chain.show(selected.map(JobView::chain).orElse(List.of()));
        fields.showEntries(selected.map(this::entries).orElse(List.of()));
        if (selected.isPresent()) {
            fields.setHint("A resident job has no work area.");
        } else if (model.selectedSlot() != Slots.NONE) {
            fields.setHint("Slot " + model.selectedSlot() + " is free.\nRight-click the table to ask who killed it.");
        } else {
            fields.setHint("Select a job, or click its sprite,\nto see its calls and its fields.");
        }
    }

    private List<Entry> entries(JobView job) {
        if (!Slots.hasSprite(job.slot())) {
            return List.of();
        }
        int workArea = Slots.workArea(job.slot());
        String owner = job.kindName() + " " + job.slot() + ": ";
        List<Entry> entries = new ArrayList<>();
        DebugInfo debugInfo = model.view().orElseThrow().cartridge().debugInfo();
        debugInfo
                .kind(job.kind())
                .map(kind -> kind.fields())
                .orElse(List.of(new Variable("me", 0, RAW_WORK_AREA)))
                .forEach(field -> entries.add(
                        new Entry.Field(field.name(), owner + field.name(), workArea + field.address(), field.type())));
        Type sprites = job.sprites() == 1 ? Layouts.SPRITE : new Type.Array(Layouts.SPRITE, job.sprites());
        entries.add(new Entry.Field("spr", owner + "spr", Slots.sprite(job.slot()), sprites));
        return entries;
    }
}
