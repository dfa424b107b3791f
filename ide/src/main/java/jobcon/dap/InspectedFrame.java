package jobcon.dap;

import jobcon.ide.service.debug.FrameEvaluator;
import jobcon.ide.service.debug.ValueNode;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ExpressionException;
import org.jspecify.annotations.Nullable;

/** A stack frame in the newest view of the machine. An expression with no value fails the request. */
record InspectedFrame(FrameEvaluator evaluator) {
    /** @param frameId null for the code that is running */
    static InspectedFrame of(AdapterContext context, @Nullable Integer frameId) {
        DebugSnapshot view = context.view();
        if (frameId == null) {
            return of(context, view.runningSlot(), view.registers().pc());
        }
        FrameRef frame = context.frame(frameId);
        return of(context, frame.slot(), frame.address());
    }

    static InspectedFrame of(AdapterContext context, int slot, int address) {
        DebugSnapshot view = context.view();
        return new InspectedFrame(
                new FrameEvaluator(context.session().model().game().orElseThrow(), view, slot, address));
    }

    /** The same frame, after an edit. */
    InspectedFrame refreshed(AdapterContext context) {
        return of(context, evaluator.slot(), evaluator.address());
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
