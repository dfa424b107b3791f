package jobcon.samples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jobcon.samples.MacroCall.Choice;
import jobcon.samples.MacroCase.Numeric;

/** Chooses the calls that a {@link MacroCase} is tried with, and collects those that go wrong. */
final class MacroTrials {
    private static final int CALLS_PER_PROGRAM = 128;
    private static final int FAILURES_SHOWN = 12;

    private final MacroCase macro;
    private final List<Numeric> parameters;
    private final List<Choice> usual;

    MacroTrials(MacroCase macro) {
        this.macro = macro;
        parameters = macro.parameters.stream()
                .filter(Numeric.class::isInstance)
                .map(Numeric.class::cast)
                .toList();
        usual = parameters.stream()
                .map(one -> new Choice(one, ArgumentForm.CONSTANT, one.values().get(0)))
                .toList();
    }

    void check() {
        List<String> failures = failures();
        assertThat(failures)
                .withFailMessage(() -> failures.size() + " calls go wrong:\n"
                        + failures.stream().limit(FAILURES_SHOWN).collect(joining("\n")))
                .isEmpty();
    }

    List<String> failures() {
        List<String> failures = new ArrayList<>();
        List<MacroCall> calls = calls();
        for (int first = 0; first < calls.size(); first += CALLS_PER_PROGRAM) {
            MacroProgram program =
                    new MacroProgram(macro, calls.subList(first, Math.min(first + CALLS_PER_PROGRAM, calls.size())));
            program.refusals().forEach((call, error) -> {
                if (call.mustBuild()) {
                    failures.add(call + " is refused: " + error);
                }
            });
            failures.addAll(program.run());
        }
        List<MacroCall> outOfRange = outOfRange();
        if (!outOfRange.isEmpty()) {
            Map<MacroCall, String> refusals = new MacroProgram(macro, outOfRange).refusals();
            outOfRange.stream()
                    .filter(call -> !refusals.containsKey(call))
                    .forEach(call -> failures.add(call + " is not refused"));
        }
        return failures;
    }

    private List<MacroCall> calls() {
        List<MacroCall> calls = new ArrayList<>(call().stream().toList());
        for (Numeric one : parameters) {
            for (ArgumentForm form : ArgumentForm.values()) {
                choices(one, form).flatMap(choice -> call(choice).stream()).forEach(calls::add);
            }
            for (Numeric other : parameters.subList(parameters.indexOf(one) + 1, parameters.size())) {
                addPairs(one, other, calls);
            }
        }
        Map<String, MacroCall> distinct = new LinkedHashMap<>();
        calls.forEach(call -> distinct.putIfAbsent(call.toString(), call));
        return List.copyOf(distinct.values());
    }

    /** For each pair of forms, the first values that both can have at once. */
    private void addPairs(Numeric one, Numeric other, List<MacroCall> calls) {
        List<ArgumentForm> forms = Stream.of(ArgumentForm.values())
                .filter(ArgumentForm::isCombined)
                .toList();
        for (ArgumentForm form : forms) {
            for (ArgumentForm otherForm : forms) {
                choices(one, form)
                        .flatMap(first -> choices(other, otherForm).flatMap(second -> call(first, second).stream()))
                        .findFirst()
                        .ifPresent(calls::add);
            }
        }
    }

    private List<MacroCall> outOfRange() {
        return parameters.stream()
                .flatMap(one -> macro.refused.getOrDefault(one.name(), List.of()).stream()
                        .flatMap(value -> Stream.of(ArgumentForm.CONSTANT, ArgumentForm.LATER_CONSTANT)
                                .flatMap(form -> call(new Choice(one, form, value)).stream())))
                .toList();
    }

    private Stream<Choice> choices(Numeric parameter, ArgumentForm form) {
        return parameter.values().stream()
                .filter(value -> !macro.leftOut.test(form))
                .map(value -> new Choice(parameter, form, value));
    }

    private Optional<MacroCall> call(Choice... varied) {
        List<Choice> choices = new ArrayList<>(usual);
        for (Choice choice : varied) {
            choices.set(parameters.indexOf(choice.parameter()), choice);
        }
        return MacroCall.of(macro, choices);
    }
}
