package jobcon.mutation;

import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * PIT starts a JVM for each class and after each timeout, and there runs every test just to learn its name. This skips
 * the tests' bodies then. They run as usual for coverage and against each mutant.
 */
public final class ListingOnly implements InvocationInterceptor {
    static boolean pitIsListing() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith(".MutationTestMinion")
                        && frame.getMethodName().equals("findTestsForTestClasses")));
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    @Override
    public void interceptDynamicTest(Invocation<Void> test, DynamicTestInvocationContext call, ExtensionContext context)
            throws Throwable {
        runUnlessListing(test);
    }

    private static void runUnlessListing(Invocation<Void> test) throws Throwable {
        if (pitIsListing()) {
            test.skip();
        } else {
            test.proceed();
        }
    }
}
