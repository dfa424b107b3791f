package jobcon.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.core.Snapshot;

/** A program with many calls of one macro. Those that build are run one at a time, each from the same snapshot. */
final class MacroProgram {
    private static final Path MAIN = Path.of("main.asm");
    private static final Assembler ASSEMBLER = new Assembler();
    private static final String FRAME = """
            %s
            .var _chosen: byte
            .var _phase: byte
            .var _label: word
            .main
                    spawn trial
            @frame: wait
                    dispatch
                    jmp @frame
            .end
            .job trial, sprite
            %s
            .var _field_byte: byte
            .var _field_word: word
                    yield
                    mov [_phase], %d
                    jmp @calls, [_chosen]
            """;

    /** The values of {@code _phase}. */
    private static final int CHOOSING = 1;

    private static final int CALLING = 2;
    private static final int WENT_ON = 3;
    private static final int BRANCHED = 4;
    private static final int MOST_FRAMES = 2_000;

    private final MacroCase macro;
    private final List<MacroCall> calls;
    private final Map<MacroCall, String> refusals = new LinkedHashMap<>();
    private final Map<Integer, MacroCall> byLine = new HashMap<>();
    private final Assembly assembly;

    MacroProgram(MacroCase macro, List<MacroCall> wanted) {
        this.macro = macro;
        calls = new ArrayList<>(wanted);
        Assembly built = build();
        while (built.cartridge().isEmpty()) {
            built.diagnostics().stream().filter(Diagnostic::isError).forEach(this::noteRefusal);
            calls.removeAll(refusals.keySet());
            built = build();
        }
        assembly = built;
    }

    /** The calls that have an error on their line, with its message. */
    Map<MacroCall, String> refusals() {
        return refusals;
    }

    /** What goes wrong in the calls that build. */
    List<String> run() {
        Play play = Play.of(assembly.orThrow());
        Machine machine = play.machine();
        runTo(play, CHOOSING);
        Snapshot start = machine.snapshot();
        Play.Job job = play.job("trial");
        BitSet own = ownMemory(machine, job);
        Set<Register> mayChange =
                Library.changes(Library.WHOLE.symbols().find(macro.macro).orElseThrow());
        List<String> failures = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            machine.restore(start);
            play.set("_chosen", i);
            try {
                check(calls.get(i), play, job, own, mayChange);
            } catch (AssertionError wrong) {
                failures.add(
                        calls.get(i) + ": " + String.valueOf(wrong.getMessage()).replaceAll("\\s+", " "));
            }
        }
        return failures;
    }

    private void check(MacroCall call, Play play, Play.Job job, BitSet own, Set<Register> mayChange) {
        Machine machine = play.machine();
        runTo(play, CALLING);
        int frame = machine.frame();
        byte[] before = new byte[MemoryMap.IO];
        for (int address = 0; address < before.length; address++) {
            before[address] = (byte) machine.peek(address);
        }
        int sp = machine.register(Register.SP);
        runTo(play, WENT_ON);
        for (int address = 0; address < before.length; address++) {
            if (before[address] != (byte) machine.peek(address) && !own.get(address)) {
                throw new AssertionError("writes $%04X, which is not its own".formatted(address));
            }
        }
        assertThat(machine.register(Register.SP)).as("sp").isEqualTo(sp);
        call.after.forEach((register, value) -> {
            // No register outlives a yield.
            if (!mayChange.contains(register) && machine.frame() == frame) {
                assertThat(machine.register(register)).as(register.text()).isEqualTo(value);
            }
        });
        boolean branched = play.value("_phase") == BRANCHED;
        macro.model.accept(new MacroCase.Run(play, job, call.values(), branched, play.value("_label")));
    }

    private static void runTo(Play play, int phase) {
        Machine machine = play.machine();
        NamedPlace place = NamedPlace.find(machine.cartridge().debugInfo().variables(), 0, "_phase");
        while (place.read(machine) < phase) {
            Outcome outcome = machine.step(play.nextInput());
            if (outcome == Outcome.FAULT) {
                throw new AssertionError(machine.fault().orElseThrow().text());
            }
            if (outcome == Outcome.WATCHDOG || machine.frame() > MOST_FRAMES) {
                throw new AssertionError("does not finish");
            }
        }
    }

    private BitSet ownMemory(Machine machine, Play.Job job) {
        List<MacroCase.Range> ranges = new ArrayList<>(macro.ownRanges);
        ranges.add(new MacroCase.Range(MemoryMap.JOB_STACKS, MemoryMap.PALETTES - MemoryMap.JOB_STACKS));
        ranges.add(new MacroCase.Range(MemoryMap.SYSTEM_STACK, MemoryMap.SYSTEM_STACK_SIZE));
        for (VariableInfo variable : machine.cartridge().debugInfo().variables()) {
            String name = variable.name();
            boolean isPrivate = name.startsWith("_") && !name.matches("_(early|later)_.*");
            if (isPrivate || macro.ownNames.contains(name)) {
                ranges.add(
                        new MacroCase.Range(variable.address(), variable.type().bytes()));
            }
        }
        if (macro.ownNames.contains("me")) {
            ranges.add(new MacroCase.Range(JobSlots.workArea(job.slot()), MemoryMap.WORK_AREA_SIZE));
        }
        if (macro.ownNames.contains("spr")) {
            ranges.add(new MacroCase.Range(JobSlots.sprite(job.slot()), MemoryMap.SPRITE_SIZE));
        }
        BitSet own = new BitSet();
        ranges.forEach(range -> own.set(range.start(), range.start() + range.length()));
        return own;
    }

    private void noteRefusal(Diagnostic error) {
        MacroCall call = error.location().file().isLibrary()
                ? null
                : byLine.get(error.location().line());
        if (call == null) {
            throw new AssertionError("an error is not on the line of a call:\n" + error.render());
        }
        refusals.putIfAbsent(call, error.message());
    }

    private Assembly build() {
        String top = Library.include(macro.file) + macro.declarations + MacroCall.cells("early", macro);
        List<String> lines = new ArrayList<>(
                FRAME.formatted(top, macro.start, CHOOSING).lines().toList());
        byLine.clear();
        for (int i = 0; i < calls.size(); i++) {
            MacroCall call = calls.get(i);
            lines.add("@call" + i + ":");
            lines.addAll(call.setup);
            lines.add("mov [_label], @statement" + i);
            lines.add("mov [_phase], " + CALLING);
            lines.add(macro.data ? "jmp @end" + i : "");
            lines.add("@statement" + i + ": " + call.statement().replace(MacroCase.TARGET, "@else" + i));
            byLine.put(lines.size(), call);
            lines.addAll(List.of("@end" + i + ": mov [_phase], " + WENT_ON, "exit"));
            lines.addAll(List.of("@else" + i + ": mov [_phase], " + BRANCHED, "exit"));
        }
        lines.add("@none: exit");
        lines.add(IntStream.range(0, calls.size())
                .mapToObj(i -> "@call" + i + ", ")
                .collect(joining("", "@calls: .table ", "@none\n.end")));
        lines.add(MacroCall.cells("later", macro));
        calls.stream().flatMap(call -> call.laterConstants.stream()).distinct().forEach(lines::add);
        byte[] source = String.join("\n", lines).getBytes(UTF_8);
        return ASSEMBLER.assemble(MAIN, Sources.disk().with(Map.of(MAIN, source)), Options.DEFAULT);
    }
}
