package jobcon.packaging;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives a record's implicit {@code equals} and {@code hashCode} plain bodies, with the results of the JDK's. */
final class RecordDesugarer {
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final Type OBJECT = Type.getType(Object.class);
    private static final int HASH_MULTIPLIER = 31;

    /** The bootstrap arguments are the class, the components' names, and then a getter for each. */
    private static final int FIRST_GETTER = 2;

    private RecordDesugarer() {}

    static void desugar(ClassNode type) {
        type.methods.replaceAll(method -> {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode call
                        && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")
                        && !call.name.equals("toString")) {
                    return plain(Type.getObjectType(type.name), method, call);
                }
            }
            return method;
        });
    }

    private static MethodNode plain(Type owner, MethodNode implicit, InvokeDynamicInsnNode call) {
        List<Handle> fields = Arrays.stream(call.bsmArgs)
                .skip(FIRST_GETTER)
                .map(Handle.class::cast)
                .toList();
        MethodNode method = new MethodNode(implicit.access, implicit.name, implicit.desc, null, null);
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if (call.name.equals("equals")) {
            writeEquals(code, owner, fields);
        } else {
            writeHashCode(code, owner, fields);
        }
        code.endMethod();
        return method;
    }

    private static void writeHashCode(GeneratorAdapter code, Type owner, List<Handle> fields) {
        code.push(0);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.push(HASH_MULTIPLIER);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            code.getField(owner, field.getName(), type);
            if (Primitives.isPrimitive(type)) {
                code.invokeStatic(Primitives.wrapper(type), new Method("hashCode", Type.INT_TYPE, new Type[] {type}));
            } else {
                code.invokeStatic(OBJECTS, new Method("hashCode", Type.INT_TYPE, new Type[] {OBJECT}));
            }
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private static void writeEquals(GeneratorAdapter code, Type owner, List<Handle> fields) {
        Label different = code.newLabel();
        code.loadArg(0);
        code.instanceOf(owner);
        code.ifZCmp(GeneratorAdapter.EQ, different);
        // The last component first, as in the JDK, so that a comparison costs the same in tests and in the jar.
        for (int i = fields.size() - 1; i >= 0; i--) {
            Handle field = fields.get(i);
            Type type = Type.getType(field.getDesc());
            code.loadThis();
            code.getField(owner, field.getName(), type);
            code.loadArg(0);
            code.checkCast(owner);
            code.getField(owner, field.getName(), type);
            if (Primitives.isPrimitive(type)) {
                code.invokeStatic(
                        Primitives.wrapper(type), new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, different);
            } else {
                code.invokeStatic(OBJECTS, new Method("equals", Type.BOOLEAN_TYPE, new Type[] {OBJECT, OBJECT}));
                code.ifZCmp(GeneratorAdapter.EQ, different);
            }
        }
        code.push(true);
        code.returnValue();
        code.mark(different);
        code.visitFrame(
                Opcodes.F_NEW, 2, new Object[] {owner.getInternalName(), OBJECT.getInternalName()}, 0, new Object[0]);
        code.push(false);
        code.returnValue();
    }
}
