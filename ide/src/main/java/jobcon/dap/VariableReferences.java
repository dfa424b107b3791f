package jobcon.dap;

import java.util.HashMap;
import java.util.Map;
import jobcon.ide.service.debug.ValueNode;
import org.jspecify.annotations.Nullable;

/** Numbers the scopes, structs and arrays that the client may expand. A number is valid until the game resumes. */
final class VariableReferences {
    private record Container(int slot, int address, ValueNode value) {}

    /** A value, and the frame in which it was found. */
    record Found(InspectedFrame frame, ValueNode value) {}

    private final AdapterContext context;
    private final Map<Container, Integer> numbers = new HashMap<>();
    private final Map<Integer, Container> containers = new HashMap<>();
    private int last;

    VariableReferences(AdapterContext context) {
        this.context = context;
        context.onResume(() -> {
            numbers.clear();
            containers.clear();
        });
    }

    int add(InspectedFrame frame, ValueNode value) {
        Container container =
                new Container(frame.evaluator().slot(), frame.evaluator().address(), value);
        int reference = numbers.computeIfAbsent(container, added -> ++last);
        containers.put(reference, container);
        return reference;
    }

    Found get(int reference) {
        Container container = containers.get(reference);
        if (container == null) {
            throw new RequestFailure("No variable has the reference " + reference + " at this stop.");
        }
        return new Found(InspectedFrame.of(context, container.slot(), container.address()), container.value());
    }

    Found member(int reference, @Nullable String name) {
        String wanted = RequestFailure.required(name, "name");
        Found parent = get(reference);
        return parent.value().members().stream()
                .filter(member -> member.name().equals(wanted))
                .findFirst()
                .map(member -> new Found(parent.frame(), member))
                .orElseThrow(() -> new RequestFailure(parent.value().name() + " has no " + wanted + "."));
    }
}
