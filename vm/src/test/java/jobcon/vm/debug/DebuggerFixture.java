package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.FrameInput;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.JobSnapshot;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.ValueLocation;
import jobcon.vm.session.GameSetup;

/** A debugger on a source text, whose lines are named by comments such as {@code ; <loop>}. */
final class DebuggerFixture implements DebugListener {
    private static final int PATIENCE_FRAMES = 100;

    final Cartridge cartridge;
    final Debugger debugger;
    final List<DebugSnapshot> views = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    int pictures;

    private final List<String> lines;

    DebuggerFixture(String source) {
        this(source, Assembler.assemble(source).orThrow());
    }

    DebuggerFixture(String source, Cartridge cartridge) {
        this.cartridge = cartridge;
        lines = source.lines().toList();
        debugger = new Debugger(game(cartridge), FakeConditions::compile, () -> FrameInput.NONE, this);
    }

    static GameSetup game(Cartridge cartridge) {
        return new GameSetup(cartridge, Optional.empty(), Optional.empty());
    }

    @Override
    public void view(DebugSnapshot view) {
        views.add(view);
    }

    @Override
    public void refused(String reason) {
        refusals.add(reason);
    }

    @Override
    public void picture(int[] pixels) {
        pictures++;
    }

    CodePosition.Line site(String mark) {
        String file = cartridge.debugInfo().spanAt(cartridge.program().main()).orElseThrow().origins().stream()
                .map(SourceLine::file)
                .filter(name -> !name.startsWith("std/"))
                .findFirst()
                .orElseThrow();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains("<" + mark + ">")) {
                return new CodePosition.Line(file, i + 1);
            }
        }
        throw new IllegalArgumentException("no line is marked " + mark);
    }

    String fileAndLine(String mark) {
        return site(mark).file() + ":" + site(mark).line();
    }

    void breakAt(String mark) {
        breakAt(mark, "", 0, "");
    }

    void breakAt(String mark, String condition, int hitCount, String job) {
        debugger.setBreakpoints(List.of(new BreakpointSpec(1, site(mark), condition, hitCount, job)));
    }

    /** Runs to a line, and leaves no breakpoint. */
    DebuggerFixture at(String mark, String job) {
        breakAt(mark, "", 0, job);
        assertThat(resume()).isEqualTo(mark);
        debugger.setBreakpoints(List.of());
        return this;
    }

    String resume() {
        debugger.resume();
        return settle();
    }

    String step(StepKind step) {
        debugger.step(step);
        return settle();
    }

    String back(ReverseStepKind back) {
        debugger.stepBack(back);
        return settleBackwards();
    }

    /** A search takes one slice for each call. */
    String settleBackwards() {
        for (int slice = 0; slice < PATIENCE_FRAMES && view().stepping(); slice++) {
            debugger.play(1);
        }
        return settle();
    }

    /** The marks of the lines at which some steps end. */
    String steps(StepKind step, int count) {
        List<String> marks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            marks.add(step(step));
        }
        return String.join(" ", marks);
    }

    /** Plays until the game stops, and gives the mark of the line; or "running". */
    String settle() {
        debugger.play(PATIENCE_FRAMES);
        return view().stop()
                .map(stop -> stop.line().map(line -> mark(line.line())).orElse("no source"))
                .orElse("running");
    }

    String mark(int line) {
        return lines.get(line - 1).replaceFirst(".*; <(\\w+)>.*", "$1").strip();
    }

    DebugSnapshot view() {
        return debugger.view();
    }

    StopEvent stop() {
        return view().stop().orElseThrow();
    }

    /** The place of a global variable, or of a field of the running job. */
    ValueLocation.InMemory variable(String name) {
        return cartridge
                .debugInfo()
                .variable(name)
                .map(global -> new ValueLocation.InMemory(global.address(), global.type()))
                .orElseGet(() -> field(name));
    }

    int value(String name) {
        ValueLocation.InMemory place = variable(name);
        return place.type().bytes() == 2 ? view().wordAt(place.address()) : view().byteAt(place.address());
    }

    void edit(String name, int value) {
        debugger.edit(variable(name), value);
    }

    private ValueLocation.InMemory field(String name) {
        JobSnapshot job = view().jobs().get(view().runningSlot());
        return cartridge.debugInfo().kind(job.kind()).orElseThrow().fields().stream()
                .filter(field -> field.name().equals(name))
                .map(field ->
                        new ValueLocation.InMemory(JobSlots.workArea(job.owner()) + field.address(), field.type()))
                .findFirst()
                .orElseThrow();
    }
}
