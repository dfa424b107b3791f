package jobcon.mutation;

import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.opentest4j.TestAbortedException;

/** Gives each property the first twentieth of its tries, does not shrink a failure, and does as {@link ListingOnly} does. */
public final class FewerTries implements AroundPropertyHook {
    private static final int SHARE = 20;

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        if (ListingOnly.pitIsListing()) {
            throw new TestAbortedException("PIT only wants the name");
        }
        PropertyAttributes attributes = context.attributes();
        attributes.tries().ifPresent(tries -> attributes.setTries(Math.max(1, tries / SHARE)));
        attributes.setShrinking(ShrinkingMode.OFF);
        return property.execute();
    }
}
