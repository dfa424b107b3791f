package jobcon.assembler.layout;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.eval.FixedPointCheck;
import jobcon.assembler.eval.Resolver;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.isa.Decoded;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Revision;

/** The layout pass. Each step continues after an error, so that one build reports them all. */
public final class Layout {
    /**
     * What layout found. A failed build has a result too, from which its symbol index is made.
     *
     * @param program empty if the build has had an error
     * @param values evaluates with whatever addresses were assigned
     * @param mentions every use of a name, those that expansion found included
     */
    public record Result(Optional<LaidOut> program, Evaluator values, List<Unit.Mention> mentions) {}

    private static final int BYTES_PER_STEP = 16;

    private final ExpandedProgram expanded;
    private final Evaluator values;
    private final Problems problems;
    private final Lints lints;
    private final AddressTable.Builder addresses = new AddressTable.Builder();
    private final List<Unit.Mention> mentions;

    private Layout(ExpandedProgram expanded, Problems problems) {
        this.expanded = expanded;
        this.problems = problems;
        values = Evaluator.afterExpanding(expanded.names(), addresses.table());
        mentions = new ArrayList<>(expanded.mentions());
        lints = new Lints(values, problems);
    }

    public static Result run(ExpandedProgram expanded, Problems problems) {
        Layout layout = new Layout(expanded, problems);
        Optional<LaidOut> program = problems.callPass(layout::layOut);
        return new Result(program, layout.values, List.copyOf(layout.mentions));
    }

    private Optional<LaidOut> layOut() {
        Reach reach = new Reach(expanded, values.resolver());
        List<Section> kept = expanded.sections().stream().filter(reach::keeps).toList();
        List<Section> dropped = expanded.sections().stream()
                .filter(section -> !reach.keeps(section))
                .toList();
        List<Symbol.BlockName> jobs = Kinds.number(jobsOf(kept), values, addresses, problems);
        jobsOf(dropped).forEach(job -> addresses.setKindId(job, 0));
        checkStructs(kept, dropped);
        List<Variable> variables = Variables.place(expanded, reach, values.types(), addresses, problems);

        Placement placement = new Placement(kept, true, values, addresses);
        placement.settle();
        boolean fits = Room.check(placement.cells, addresses.table(), problems);
        Placement unused = new Placement(dropped, false, values, addresses);
        unused.settle();

        Map<Section, List<Placed>> rom = new LinkedHashMap<>();
        Map<Section, List<Placed>> dataRom = new LinkedHashMap<>();
        placement.cells.forEach(
                (section, cells) -> (section.inDataRom() ? dataRom : rom).put(section, finish(section, cells, fits)));
        unused.cells.forEach((section, cells) -> {
            if (!section.library) {
                finish(section, cells, fits && addresses.table().lengthOf(section) <= MemoryMap.ROM_SIZE);
            }
        });
        Map<Symbol.BlockName, JobKind> kinds = new LinkedHashMap<>();
        jobs.forEach(job -> problems.attempt(() -> kinds.put(job, Kinds.describe(job, values, addresses.table()))));
        checkConstants();
        expanded.messages().forEach(message -> problems.attempt(() -> Messages.deliver(message, values, problems)));

        mentions.addAll(values.resolver().mentions());
        Revision revision = RequiredRevision.of(expanded, mentions, reach, values, problems);
        if (problems.hasErrors()) {
            return Optional.empty();
        }
        lints.checkUnused(expanded, mentions);
        FixedPointCheck.run(expanded, values, problems);
        return Optional.of(new LaidOut(expanded, values, rom, dataRom, kinds, variables, revision));
    }

    private static List<Symbol.BlockName> jobsOf(List<Section> sections) {
        return sections.stream()
                .flatMap(section -> Stream.ofNullable(section.block))
                .filter(Symbol.BlockName::isJob)
                .toList();
    }

    /** Lays out the structs before any label has an address, so that none can depend on one. */
    private void checkStructs(List<Section> kept, List<Section> dropped) {
        Stream<Symbol.Struct> workAreas = Stream.concat(
                        kept.stream(), dropped.stream().filter(section -> !section.library))
                .flatMap(section -> Stream.ofNullable(section.block))
                .map(block -> block.workArea);
        List<Symbol.Struct> structs = new ArrayList<>(workAreas.toList());
        for (Symbol symbol : expanded.names().defined()) {
            if (symbol instanceof Symbol.Struct struct && !symbol.site().inLibrary()) {
                structs.add(struct);
            } else if (symbol instanceof Symbol.Field field && !symbol.site().inLibrary()) {
                problems.attempt(() -> values.types().of(field));
            }
        }
        structs.forEach(struct -> problems.attempt(() -> values.types().layout(struct)));
    }

    private void checkConstants() {
        Resolver resolver = values.resolver();
        for (Symbol symbol : expanded.names().defined()) {
            if (symbol instanceof Symbol.Constant constant
                    && !symbol.site().inLibrary()
                    && resolver.text(constant.value) == null
                    && !(resolver.findTarget(constant.value) instanceof Symbol.Struct)) {
                problems.attempt(() -> values.valueOf(constant, constant.site()));
            }
        }
    }

    /** Reports a section's errors, and encodes its statements if the program fits in memory. */
    private List<Placed> finish(Section section, List<Cell> cells, boolean fits) {
        List<Placed> placed = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            if (cell.failure != null && (fits || !cell.movable)) {
                if (cell.item.expressions().stream().noneMatch(expanded.names()::isMisnamed)) {
                    problems.error(cell.failure);
                }
                cell.item.expressions().forEach(this::checkNames);
            } else if (fits) {
                problems.attempt(() -> placed.add(place(cell)));
            }
        }
        if (!section.library) {
            lints.checkCode(cells);
        }
        return placed;
    }

    /** Evaluation stops at its first error. This finds the unknown names that it would have met after that. */
    private void checkNames(Expr<Site> expr) {
        if (Resolver.isPath(expr)) {
            if (values.resolver().jobInfo(expr) == null) {
                problems.attempt(() -> values.resolver().resolve(expr));
            }
        } else if (expr instanceof Expr.Memory
                || expr instanceof Expr.Unary
                || (expr instanceof Expr.Binary<Site> binary
                        && !Set.of("&&", "||").contains(binary.operator()))) {
            expr.parts().forEach(this::checkNames);
        }
    }

    private Placed place(Cell cell) {
        if (cell.instruction != null && cell.template != null) {
            Decoded decoded = new Decoded(cell.instruction, cell.address, cell.length);
            return new Placed(cell.item, cell.address, Bytes.of(cell.code), decoded, fieldsOf(cell.template));
        }
        values.effort().spend(cell.item.site(), cell.length / BYTES_PER_STEP);
        ByteBuffer bytes = ByteBuffer.allocate(cell.length).order(ByteOrder.LITTLE_ENDIAN);
        if (cell.item instanceof Item.Data data) {
            data.content().write(bytes, values, problems);
        } else if (cell.item instanceof Item.Align align) {
            Arrays.fill(bytes.array(), (byte) values.fitting(align.filler(), Size.BYTE));
        } else if (cell.item instanceof Item.Targets targets) {
            targets.expressions().forEach(target -> problems.attempt(() -> values.fitting(target, Size.WORD)));
        }
        return new Placed(cell.item, cell.address, Bytes.of(bytes.array()), null, Map.of());
    }

    private Map<Integer, Symbol.Field> fieldsOf(Template template) {
        Map<Integer, Symbol.Field> fields = new HashMap<>();
        for (int i = 0; i < template.terms().size(); i++) {
            if (template.terms().get(i) instanceof Term.Place place && place.base() == Operand.Base.ME) {
                Expr<Site> path = place.path();
                while (path instanceof Expr.Member<Site> inner && inner.owner() instanceof Expr.Member) {
                    path = inner.owner();
                }
                if (path != null && values.resolver().find(path) instanceof Symbol.Field field) {
                    fields.put(i, field);
                }
            }
        }
        return Map.copyOf(fields);
    }
}
