package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.source.Sources;
import jobcon.samples.Markers.Marker;
import jobcon.samples.Markers.Name;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.isa.Register;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** One build of a conformance cartridge, and what its markers say must happen when it runs. */
record ConformanceCase(Path file, Map<String, String> defines, Markers markers) {
    private static final Path CORPUS = Path.of("src/test/resources/conformance");
    private static final int DEFAULT_FRAMES = 10;
    private static final Set<String> PROOFS = Set.copyOf(ProofKind.codes());
    private static final Pattern FAILED_AT = Pattern.compile("failed at \\$(\\p{XDigit}{4})");

    static List<ConformanceCase> all() throws IOException {
        try (Stream<Path> files = Files.walk(CORPUS)) {
            return files.filter(file -> file.toString().endsWith(".asm"))
                    .sorted()
                    .flatMap(ConformanceCase::buildsOf)
                    .toList();
        }
    }

    private static Stream<ConformanceCase> buildsOf(Path file) {
        Markers markers;
        try {
            markers = Markers.parse(Files.readAllLines(file));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        } catch (AssertionError problem) {
            throw new AssertionError(file + ", " + problem.getMessage(), problem);
        }
        return markers.find(Name.EACH)
                .map(each -> List.of(each.text().split("\\s*[=,]\\s*")))
                .map(words -> words.stream().skip(1).map(value -> Map.of(words.get(0), value)))
                .orElseGet(() -> Stream.of(Map.of()))
                .map(defines -> new ConformanceCase(file, defines, markers));
    }

    String name() {
        return CORPUS.relativize(file) + (defines.isEmpty() ? "" : " " + defines);
    }

    /** Warnings are let through: much of what a machine must get right is what no program should do. */
    Cartridge build(Assembler assembler) {
        return assembler
                .assemble(
                        file,
                        Sources.disk(),
                        Options.DEFAULT.withDefines(defines).withAllowed(PROOFS))
                .orThrow();
    }

    /** Whether it must get through all of its own checks. */
    boolean passes() {
        return wantedEnd() == Outcome.EXIT && markers.number(Name.EXIT).orElse(0) == 0;
    }

    /** Runs it to its end by calling {@code advance} again and again, and checks every marker. */
    void check(Cartridge cartridge, BiFunction<Machine, FrameInput, Outcome> advance) {
        Play play = Play.of(cartridge).withSaved(saved()).input(inputFile());
        Machine machine = play.machine();
        Outcome outcome;
        do {
            outcome = advance.apply(machine, play.nextInput());
        } while (outcome != Outcome.EXIT && machine.frame() < frames());

        String story = name() + ": " + story(play);
        assertThat(outcome).as(story).isEqualTo(wantedEnd());
        if (outcome == Outcome.EXIT) {
            assertThat(machine.exitValue())
                    .as(story)
                    .isEqualTo(markers.number(Name.EXIT).orElse(0));
        }
        for (Marker marker : markers.all()) {
            check(marker, play, story + "; the marker in line " + marker.line());
        }
    }

    private void check(Marker marker, Play play, String story) {
        Machine machine = play.machine();
        switch (marker.name()) {
            case EACH, FRAMES, INPUT, SAVED, EXIT -> {}
            case FAULT -> {
                FaultReport report = machine.fault().orElseThrow();
                assertThat(report.cause().text()).as(story).isEqualTo(marker.text());
                if (marker.besideCode()) {
                    assertThat(report.callStack().get(0).origins())
                            .as(story)
                            .extracting(SourceLine::line)
                            .contains(marker.line());
                }
            }
            case SLOT ->
                assertThat(machine.fault().flatMap(FaultReport::job).map(FaultReport.Job::slot))
                        .as(story)
                        .contains(marker.numbers()[0]);
            case ENDS ->
                assertThat(machine.fault().map(FaultReport::frame).orElse(machine.frame()))
                        .as(story)
                        .isEqualTo(marker.numbers()[0]);
            case LOG -> assertThat(play.log()).as(story).startsWith(marker.text());
            case REGISTER ->
                assertThat(machine.register(
                                Register.valueOf(marker.words().get(0).toUpperCase(Locale.ROOT))))
                        .as(story)
                        .isEqualTo(Marker.number(marker.words().get(1)));
            case MEMORY -> {
                int[] numbers = marker.numbers();
                assertThat(IntStream.range(0, numbers.length - 1)
                                .map(i -> machine.peek(numbers[0] + i))
                                .toArray())
                        .as(story)
                        .isEqualTo(Arrays.copyOfRange(numbers, 1, numbers.length));
            }
            case PIXEL -> {
                int[] numbers = marker.numbers();
                assertThat(play.pixel(numbers[0], numbers[1]))
                        .as(story)
                        .inHexadecimal()
                        .isEqualTo(numbers[2]);
            }
            case SAMPLES -> {
                int[] numbers = marker.numbers();
                short[] samples = play.samples();
                assertThat(IntStream.range(0, numbers.length - 1)
                                .map(i -> samples[numbers[0] + i])
                                .toArray())
                        .as(story)
                        .isEqualTo(Arrays.copyOfRange(numbers, 1, numbers.length));
            }
        }
    }

    private Outcome wantedEnd() {
        if (markers.find(Name.FAULT).isPresent()) {
            return Outcome.FAULT;
        }
        boolean watched =
                markers.find(Name.PIXEL).or(() -> markers.find(Name.SAMPLES)).isPresent();
        return watched ? Outcome.FRAME_DONE : Outcome.EXIT;
    }

    int frames() {
        return markers.number(Name.FRAMES).orElse(DEFAULT_FRAMES);
    }

    ImmutableBytes saved() {
        int[] numbers = markers.find(Name.SAVED).map(Marker::numbers).orElse(new int[0]);
        byte[] bytes = new byte[numbers.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) numbers[i];
        }
        return ImmutableBytes.of(bytes);
    }

    String inputFile() {
        return markers.named(Name.INPUT).stream().map(Marker::text).collect(Collectors.joining("\n"));
    }

    /** How the run ended, with the address of a failed check turned into its source lines. */
    private static String story(Play play) {
        Machine machine = play.machine();
        Matcher failure = FAILED_AT.matcher(play.log());
        int address = failure.find() ? Integer.parseInt(failure.group(1), 16) : machine.pc();
        return machine.fault()
                .map(FaultReport::text)
                .orElseGet(() -> String.format(
                        Locale.ROOT,
                        "frame %d, %s %s",
                        machine.frame(),
                        play.log(),
                        machine.cartridge()
                                .debugInfo()
                                .spanAt(address)
                                .map(ConformanceCase::describe)
                                .orElse("")));
    }

    static String describe(StatementSpan span) {
        return span.origins().stream()
                .map(line -> "\n  " + line.file() + ":" + line.line() + ": " + line.text())
                .collect(Collectors.joining());
    }
}
