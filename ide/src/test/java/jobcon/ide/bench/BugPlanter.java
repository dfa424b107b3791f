package jobcon.ide.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.ide.service.playtest.findings.Detectors;
import jobcon.ide.service.playtest.findings.FindingKind;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.file.FileException;
import jobcon.spec.isa.OperandSize;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedData;

/**
 * Plants bugs at random lines of a game. A recorded game decides what is reachable, so the search has no say in where
 * they go.
 */
final class BugPlanter {
    private static final Pattern PLAIN_INSTRUCTION = Pattern.compile("(mov|add|sub|inc|dec|call|spawn)\\b(?!.* if ).*");
    private static final Pattern GLOBAL_NAME = Pattern.compile("[a-z]\\w*");
    private static final DataType BYTE = new DataType.Scalar(OperandSize.BYTE);
    private static final int MOST_ATTEMPTS = 200;
    /** How many executions of a line are watched for a condition. */
    private static final int MOST_VISITS = 200;

    private final Path main;
    private final Assembly original;
    private final Cartridge game;
    private final InputRecording recording;
    private final List<VariableInfo> bytes;
    private final List<StatementSpan> lines;
    /** By address: the values of {@link #bytes} at the first execution, and at the last that was watched. */
    private final Map<Integer, Visits> visits = new HashMap<>();

    /**
     * @param condition empty if the bug strikes whenever its line runs
     * @param lines how many were inserted, from {@code place} on
     */
    record PlantedBug(BugTemplate template, SourceLine place, int lines, String condition, Cartridge cartridge) {
        boolean explains(FindingKind kind, Optional<SourceLine> line) {
            return template.kinds.contains(kind)
                    && line.filter(at -> at.file().equals(place.file())
                                    && at.line() >= place.line()
                                    && at.line() < place.line() + lines)
                            .isPresent();
        }
    }

    private record Visits(List<Integer> first, List<Integer> last, int count) {}

    BugPlanter(Path main, Path input) throws FileException {
        this.main = main.toAbsolutePath().normalize();
        original = Assembler.assemble(this.main);
        game = original.orThrow();
        recording = InputFile.read(input, 0);
        bytes = game.debugInfo().variables().stream()
                .filter(variable -> variable.type().equals(BYTE)
                        && GLOBAL_NAME.matcher(variable.name()).matches())
                .toList();
        List<StatementSpan> plain = game.debugInfo().instructions().stream()
                .filter(span -> !span.isLibrary() && span.origins().size() == 1)
                .filter(span ->
                        PLAIN_INSTRUCTION.matcher(span.origins().get(0).text()).matches())
                .toList();
        watch(plain);
        lines = plain.stream()
                .filter(span -> visits.containsKey(span.address()))
                .toList();
    }

    /** Draws places until the game still builds and its recording runs into the bug. */
    PlantedBug plant(BugTemplate template, boolean conditional, Random random) throws IOException {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            StatementSpan span = lines.get(random.nextInt(lines.size()));
            List<String> conditions = conditional ? conditionsAt(span) : List.of("");
            if (!conditions.isEmpty()) {
                Optional<PlantedBug> bug =
                        build(template, span.origins().get(0), conditions.get(random.nextInt(conditions.size())));
                if (bug.isPresent() && recordingRunsInto(bug.get())) {
                    return bug.get();
                }
            }
        }
        throw new IllegalStateException("found no place for " + template.text() + " in " + main);
    }

    /** Conditions that were false when the line first ran, and true later. */
    private List<String> conditionsAt(StatementSpan span) {
        Visits seen = visits.get(span.address());
        List<String> conditions = new ArrayList<>();
        for (int i = 0; i < bytes.size(); i++) {
            if (!seen.first().get(i).equals(seen.last().get(i))) {
                conditions.add("[" + bytes.get(i).name() + "] == " + seen.last().get(i));
            }
        }
        return conditions;
    }

    private Optional<PlantedBug> build(BugTemplate template, SourceLine place, String condition) throws IOException {
        String guarded = condition.isEmpty() ? template.code : "if " + condition + "\n" + template.code + "\nend";
        List<String> inserted = ("push f\n" + guarded + "\npop f").lines().toList();
        Path file = main.resolveSibling(place.file());
        List<String> edited = new ArrayList<>(Files.readAllLines(file));
        edited.addAll(place.line() - 1, inserted);
        Map<Path, byte[]> replaced = new HashMap<>();
        String text = String.join("\n", edited) + "\n";
        replaced.put(file, text.getBytes(UTF_8));
        replaced.put(
                main, ((file.equals(main) ? text : Files.readString(main)) + BugTemplate.VARIABLES).getBytes(UTF_8));
        return original.with(replaced)
                .cartridge()
                .map(cartridge -> new PlantedBug(template, place, inserted.size(), condition, cartridge));
    }

    private boolean recordingRunsInto(PlantedBug bug) {
        Machine machine = powerOn(bug.cartridge());
        Detectors detectors = new Detectors(machine);
        boolean running = true;
        while (running && machine.frame() < recording.frames()) {
            running = detectors.runFrame(recording.at(machine.frame()));
            if (detectors.drain().stream().anyMatch(seen -> bug.explains(seen.kind(), seen.line()))) {
                return true;
            }
        }
        return false;
    }

    private void watch(List<StatementSpan> spans) {
        Machine machine = powerOn(game);
        DebugPort port = machine.debugPort();
        spans.forEach(span -> port.trap(span.address(), true));
        port.attach(new ExecutionProbe() {
            @Override
            public void before(int pc) {
                List<Integer> values = bytes.stream()
                        .map(variable -> machine.peek(variable.address()))
                        .toList();
                Visits seen = visits.merge(
                        pc,
                        new Visits(values, values, 1),
                        (old, next) -> new Visits(old.first(), values, old.count() + 1));
                port.trap(pc, seen.count() < MOST_VISITS);
            }
        });
        while (machine.frame() < recording.frames()) {
            machine.runFrame(recording.at(machine.frame()));
        }
    }

    private Machine powerOn(Cartridge cartridge) {
        return new Machine(cartridge, recording.savedDataFor(cartridge).orElse(SavedData.BLANK));
    }
}
