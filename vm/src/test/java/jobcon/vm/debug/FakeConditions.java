package jobcon.vm.debug;

import java.util.function.ToIntFunction;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;

/** The few conditions that these tests use. The real compiler is in the IDE's module, and is tested there. */
final class FakeConditions {
    private FakeConditions() {}

    static ConditionCompiler.Condition compile(String text, DebugInfo debugInfo) throws ExpressionException {
        int address = debugInfo.variable("ticks").map(VariableInfo::address).orElse(0);
        ToIntFunction<EvaluationContext> ticks = context -> context.memory().applyAsInt(address);
        return switch (text) {
            case "[ticks] >= 10" -> context -> ticks.applyAsInt(context) >= 10;
            case "[ticks] < 9" -> context -> ticks.applyAsInt(context) < 9;
            case "[ticks] % 50 == 0" -> context -> ticks.applyAsInt(context) % 50 == 0;
            case "[ticks] % 60 == 0" -> context -> ticks.applyAsInt(context) % 60 == 0;
            case "[RANDOM] & 1" -> context -> (context.memory().applyAsInt(IoRegister.RANDOM.address()) & 1) != 0;
            case "a > 100" -> context -> context.registers().get(Register.A) > 100;
            case "[me.slot] == 17" -> context -> context.job() == 17;
            case "1 / 0" ->
                context -> {
                    throw new ExpressionException("this divides by zero", 3);
                };
            default -> throw new ExpressionException("nothing is called " + text, 1);
        };
    }
}
