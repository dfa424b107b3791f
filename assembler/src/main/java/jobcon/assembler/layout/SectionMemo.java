package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;

/**
 * What the passes have worked out about one section. A later layout gets the same memo only if the section has the same
 * revision, and every variable and job has the same number. What is kept here must therefore not depend on anything
 * {@linkplain jobcon.assembler.eval.ExpressionEvaluator#takeReadVolatile volatile}, such as a label's address.
 */
public final class SectionMemo {
    final List<RelaxationItem> statements;

    /** Whether the section is known to have no warning from {@link Lints}. */
    boolean passesLints;

    boolean passesFixedPointCheck;

    private final Map<Class<?>, Object> results = new HashMap<>(4);

    SectionMemo(Section section) {
        statements = new ArrayList<>(section.items.size());
        for (SectionItem item : section.items) {
            statements.add(new RelaxationItem(item));
        }
    }

    /** The result of a type, which is computed if the memo has none yet. */
    public <T> T get(Class<T> type, Supplier<T> compute) {
        T result = type.cast(results.get(type));
        if (result == null) {
            result = compute.get();
            results.put(type, result);
        }
        return result;
    }
}
