package jobcon.packaging;

import java.lang.invoke.MethodType;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Primitive types, their wrapper classes, and the conversions that a lambda applies to its arguments and result. */
final class Primitives {
    private Primitives() {}

    static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    static Type wrapper(Type primitive) {
        return Type.getType(MethodType.fromMethodDescriptorString("()" + primitive.getDescriptor(), null)
                .wrap()
                .returnType());
    }

    /** Converts the value on top of the stack, by the rules of {@link java.lang.invoke.LambdaMetafactory}. */
    static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            Type boxed = unwrapped(to, from);
            code.cast(from, boxed);
            code.valueOf(boxed);
        } else if (isPrimitive(to)) {
            Type unboxed = unwrapped(from, to);
            code.unbox(unboxed);
            code.cast(unboxed, to);
        } else {
            code.checkCast(to);
        }
    }

    private static Type unwrapped(Type reference, Type ifNoWrapper) {
        return Stream.of("Z", "C", "B", "S", "I", "J", "F", "D")
                .map(Type::getType)
                .filter(primitive -> wrapper(primitive).equals(reference))
                .findFirst()
                .orElse(ifNoWrapper);
    }
}
