package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Game;

/** A debugger on a source text, whose lines are named by comments such as {@code ; <loop>}. */
final class Bench implements DebugListener {
    private static final int PATIENCE_FRAMES = 100;

    final Cartridge cartridge;
    final Debugger debugger;
    final List<DebugView> views = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    int pictures;

    private final List<String> lines;

    Bench(String source) {
        this(source, Assembler.assemble(source).orThrow());
    }

    Bench(String source, Cartridge cartridge) {
        this.cartridge = cartridge;
        lines = source.lines().toList();
        debugger = new Debugger(game(cartridge), FakeConditions::compile, () -> FrameInput.NONE, this);
    }

    static Game game(Cartridge cartridge) {
        return new Game(cartridge, Optional.empty(), Optional.empty());
    }

    @Override
    public void view(DebugView view) {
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

    Site.Line site(String mark) {
        String file = cartridge.debugInfo().spanAt(cartridge.program().main()).orElseThrow().origins().stream()
                .map(SourceLine::file)
                .filter(name -> !name.startsWith("std/"))
                .findFirst()
                .orElseThrow();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains("<" + mark + ">")) {
                return new Site.Line(file, i + 1);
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
        debugger.setBreakpoints(List.of(new Breakpoint(1, site(mark), condition, hitCount, job)));
    }

    /** Runs to a line, and leaves no breakpoint. */
    Bench at(String mark, String job) {
        breakAt(mark, "", 0, job);
        assertThat(resume()).isEqualTo(mark);
        debugger.setBreakpoints(List.of());
        return this;
    }

    String resume() {
        debugger.resume();
        return settle();
    }

    String step(Step step) {
        debugger.step(step);
        return settle();
    }

    String back(Back back) {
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
    String steps(Step step, int count) {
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

    DebugView view() {
        return debugger.view();
    }

    Stop stop() {
        return view().stop().orElseThrow();
    }

    /** The place of a global variable, or of a field of the running job. */
    Location.InMemory variable(String name) {
        return cartridge
                .debugInfo()
                .variable(name)
                .map(global -> new Location.InMemory(global.address(), global.type()))
                .orElseGet(() -> field(name));
    }

    int value(String name) {
        Location.InMemory place = variable(name);
        return place.type().bytes() == 2 ? view().wordAt(place.address()) : view().byteAt(place.address());
    }

    void edit(String name, int value) {
        debugger.edit(variable(name), value);
    }

    private Location.InMemory field(String name) {
        JobView job = view().jobs().get(view().runningSlot());
        return cartridge.debugInfo().kind(job.kind()).orElseThrow().fields().stream()
                .filter(field -> field.name().equals(name))
                .map(field -> new Location.InMemory(Slots.workArea(job.owner()) + field.address(), field.type()))
                .findFirst()
                .orElseThrow();
    }
}
