package jobcon.ide.debugger.panels;

import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.table.TableColumn;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.RowTable;
import jobcon.ide.service.debug.DebugModel;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.SlotState;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.model.JobSnapshot;

@SuppressWarnings("serial")
final class JobTable extends RowTable<JobSnapshot> {
    /** The columns that give way in a narrow table, in order: Cycles, Stack, Waits at. */
    private static final int[] OPTIONAL_COLUMNS = {4, 3, 5};

    private static final int[] WIDTHS = {38, 96, 92, 148, 58, 130};
    private static final int[] LEAST_WIDTHS = {34, 80, 76, 130, 48, 116};

    private final DebugModel model;

    JobTable(DebugPanelContext debuggee) {
        super("jobs", "");
        model = debuggee.model();
        column("Slot", WIDTHS[0], job -> Integer.toString(job.slot()), (cell, job) -> {
            PanelText.alignNumber(cell);
            cell.setForeground(ThemeColor.DIM.color());
        });
        column("Kind", WIDTHS[1], JobSnapshot::kindName, (cell, job) -> cell.setToolTipText(job.kindName()));
        column("State", WIDTHS[2], JobTable::state, (cell, job) -> {
            cell.setForeground(hue(job.state()).color());
            cell.setToolTipText("This slot has " + job.state().help()
                    + (job.state() == SlotState.SLEEPING ? ": " + job.sleep() : ""));
        });
        turnColumn("Stack", WIDTHS[3], job -> gauge(job).text(), (cell, job) -> {
            cell.setIcon(gauge(job));
            cell.setToolTipText(gauge(job).explanation());
        });
        turnColumn("Cycles", WIDTHS[4], job -> PanelText.number(job.cycles()), (cell, job) -> {
            PanelText.alignNumber(cell);
            cell.setToolTipText("The cycles of its turns in the last frame");
        });
        column(
                "Waits at",
                WIDTHS[5],
                job -> place(job, PanelText::lineWithoutFolder),
                (cell, job) -> cell.setToolTipText(takesTurns(job) ? "At " + place(job, PanelText::line) : null));
        setRowStyle((cell, job) -> {
            if (!takesTurns(job)) {
                cell.setForeground(ThemeColor.DIM.color());
            }
        });
        Listeners.onResize(this, this::fitColumns);
        onOpen(job -> placeOf(job).ifPresent(place -> debuggee.open(lineOf(place), place.address())));
    }

    /** Adds a column that is blank for a slot that takes no turns. */
    private void turnColumn(
            String heading, int width, Function<JobSnapshot, String> text, BiConsumer<JLabel, JobSnapshot> style) {
        column(heading, width, job -> takesTurns(job) ? text.apply(job) : "", (cell, job) -> {
            if (takesTurns(job)) {
                style.accept(cell, job);
            }
        });
    }

    /** Gives each column a readable minimum width. If they do not all fit, optional columns are hidden until the rest do. */
    private void fitColumns() {
        int needed = IntStream.of(LEAST_WIDTHS).map(Theme::scale).sum();
        BitSet hidden = new BitSet();
        for (int optional : OPTIONAL_COLUMNS) {
            if (needed > getWidth()) {
                hidden.set(optional);
                needed -= Theme.scale(LEAST_WIDTHS[optional]);
            }
        }
        for (int index = 0; index < getColumnCount(); index++) {
            boolean shown = !hidden.get(index);
            TableColumn column = getColumnModel().getColumn(index);
            column.setMaxWidth(Integer.MAX_VALUE);
            column.setMinWidth(shown ? Theme.scale(LEAST_WIDTHS[index]) : 0);
            if (!shown) {
                column.setMaxWidth(0);
            } else if (column.getPreferredWidth() == column.getMinWidth()) {
                column.setPreferredWidth(Theme.scale(WIDTHS[index]));
            }
        }
    }

    /** The innermost place that the user wrote: a line of the library says little about the job. */
    private static Optional<FaultReport.CallFrame> placeOf(JobSnapshot job) {
        return job.callStack().stream()
                .filter(place -> lineOf(place)
                        .filter(line -> !line.file().startsWith("std/"))
                        .isPresent())
                .findFirst()
                .or(() -> job.callStack().stream().findFirst());
    }

    /** The statement's own line, or that of the outermost macro call. */
    private static Optional<SourceLine> lineOf(FaultReport.CallFrame place) {
        return place.origins().stream().reduce((inner, outer) -> outer);
    }

    private StackGauge gauge(JobSnapshot job) {
        return new StackGauge(
                job.stackBytes(),
                model.game().map(game -> game.provedStack(job.kindName())).orElse(OptionalInt.empty()));
    }

    private static boolean takesTurns(JobSnapshot job) {
        return job.state() != SlotState.FREE && job.state() != SlotState.HELD;
    }

    private static String place(JobSnapshot job, Function<SourceLine, String> wording) {
        return placeOf(job)
                .map(place -> lineOf(place)
                        .map(line -> wording.apply(line) + "   " + line.text())
                        .orElse(Hex.address(place.address()) + "   " + place.statement()))
                .orElse("");
    }

    private static String state(JobSnapshot job) {
        return switch (job.state()) {
            case SLEEPING -> "sleeping " + job.sleep();
            case HELD -> "held by " + job.owner();
            default -> job.state().name().toLowerCase(Locale.ROOT);
        };
    }

    private static ThemeColor hue(SlotState state) {
        return switch (state) {
            case RUNNING -> ThemeColor.ORANGE;
            case ACTIVE -> ThemeColor.GREEN;
            case STANDBY -> ThemeColor.TEAL;
            case SLEEPING -> ThemeColor.BLUE;
            case PAUSED -> ThemeColor.PURPLE;
            case HELD, FREE -> ThemeColor.DIM;
        };
    }
}
