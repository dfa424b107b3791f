package jobcon.packaging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces a lambda or a method reference with the class that {@link java.lang.invoke.LambdaMetafactory} would generate:
 * a nestmate of its owner, with one shared instance if it captures nothing. Serializable lambdas are left to the JVM.
 */
final class LambdaDesugarer {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "create";
    private static final String INSTANCE = "INSTANCE";
    private static final String CAPTURED = "captured";

    private final ClassNode lambda = new ClassNode();
    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;
    private final Method constructor;

    private LambdaDesugarer(String name, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        constructor = new Method("<init>", Type.VOID_TYPE, captured);
    }

    /** Rewrites the classes, which are given by internal name, and adds a class for each lambda. */
    static void desugar(Map<String, ClassNode> classes) {
        for (ClassNode owner : List.copyOf(classes.values())) {
            ClassNode host = classes.get(Objects.requireNonNullElse(owner.nestHostClass, owner.name));
            int count = 0;
            for (MethodNode method : owner.methods) {
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof InvokeDynamicInsnNode site && isPlainLambda(site)) {
                        String name = owner.name + "$$Function" + count++;
                        classes.put(name, new LambdaDesugarer(name, site).generate(Objects.requireNonNull(host)));
                        method.instructions.set(
                                site, new MethodInsnNode(Opcodes.INVOKESTATIC, name, FACTORY, site.desc));
                    }
                }
            }
        }
    }

    private static boolean isPlainLambda(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory")
                && ((Handle) site.bsmArgs[1]).getTag() != Opcodes.H_INVOKESPECIAL;
    }

    private ClassNode generate(ClassNode nestHost) {
        lambda.visit(
                nestHost.version,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                OBJECT.getInternalName(),
                new String[] {Type.getReturnType(site.desc).getInternalName()});
        lambda.visitNestHost(nestHost.name);
        nestHost.visitNestMember(lambda.name);
        writeConstructor();
        if (captured.length == 0) {
            writeSharedInstance();
        } else {
            GeneratorAdapter code = method(Opcodes.ACC_STATIC, new Method(FACTORY, site.desc));
            construct(code);
            code.returnValue();
        }
        writeCall((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
        return lambda;
    }

    private void writeConstructor() {
        GeneratorAdapter code = method(Opcodes.ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, new Method("<init>", "()V"));
        for (int i = 0; i < captured.length; i++) {
            lambda.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, CAPTURED + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, CAPTURED + i, captured[i]);
        }
        code.returnValue();
    }

    private void writeSharedInstance() {
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        lambda.visitField(access, INSTANCE, self.getDescriptor(), null, null);
        GeneratorAdapter initializer = method(Opcodes.ACC_STATIC, new Method("<clinit>", "()V"));
        construct(initializer);
        initializer.putStatic(self, INSTANCE, self);
        initializer.returnValue();
        GeneratorAdapter factory = method(Opcodes.ACC_STATIC, new Method(FACTORY, site.desc));
        factory.getStatic(self, INSTANCE, self);
        factory.returnValue();
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    /**
     * Writes the interface's method.
     *
     * @param erased the method's type in the interface
     * @param instantiated its type with the lambda's type arguments
     */
    private void writeCall(Type erased, Handle target, Type instantiated) {
        GeneratorAdapter code = method(Opcodes.ACC_PUBLIC, new Method(site.name, erased.getDescriptor()));
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            result = owner;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            parameters.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, CAPTURED + i, captured[i]);
        }
        Type[] arguments = instantiated.getArgumentTypes();
        for (int i = 0; i < arguments.length; i++) {
            code.loadArg(i);
            Primitives.convert(code, erased.getArgumentTypes()[i], arguments[i]);
            Primitives.convert(code, arguments[i], parameters.get(captured.length + i));
        }
        code.visitMethodInsn(
                opcode(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
            Primitives.convert(code, result, erased.getReturnType());
        }
        code.returnValue();
    }

    private static int opcode(Handle target) {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> Opcodes.INVOKEVIRTUAL;
        };
    }

    private GeneratorAdapter method(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, lambda);
    }
}
