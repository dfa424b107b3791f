package jobcon.dap;

import jobcon.ide.service.debug.FrameEvaluator;
import jobcon.ide.service.debug.ValueNode;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ExpressionException;
import org.jspecify.annotations.Nullable;

/** A stack frame in the newest view of the machine. An expression with no value fails the request. */
record InspectedFrame(FrameEvaluator evaluator) {
    /** @param frameId null for the code that is running */
    static InspectedFrame of(DebugTarget target, @Nullable Integer frameId) {
        DebugSnapshot view = view(target);
        if (frameId == null) {
            return of(target, view.runningSlot(), view.registers().pc());
        }
        FrameRef frame = target.frame(frameId);
        return of(target, frame.slot(), frame.address());
    }

    static InspectedFrame of(DebugTarget target, int slot, int address) {
        DebugSnapshot view = view(target);
        return new InspectedFrame(
                new FrameEvaluator(target.session().model().game().orElseThrow(), view, slot, address));
    }

    static DebugSnapshot view(DebugTarget target) {
        return target.session().model().view().orElseThrow(() -> new RequestFailure("No game is running."));
    }

    /** The same frame, after an edit. */
    InspectedFrame refreshed(DebugTarget target) {
        return of(target, evaluator.slot(), evaluator.address());
    }

    ValueNode evaluate(@Nullable String expression) {
        try {
            return evaluator.evaluate(
                    RequestFailure.required(expression, "expression").strip());
        } catch (ExpressionException wrong) {
            throw new RequestFailure(String.valueOf(wrong.getMessage()));
        }
    }

    int number(String expression) {
        try {
            return evaluator.number(expression.strip());
        } catch (ExpressionException wrong) {
            throw new RequestFailure(String.valueOf(wrong.getMessage()));
        }
    }
}
