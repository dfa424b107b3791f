package jobcon.ide.service.debug;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.ide.service.debug.expression.WatchValue;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.vm.debug.model.ValueLocation;

public sealed interface ValueNode {
    /** The value of an expression: a field if it is in memory, else a result. */
    static ValueNode of(String expression, WatchValue value, boolean changed) {
        return value.location().orElse(null) instanceof ValueLocation.InMemory memory
                ? new Field(expression, expression, memory.address(), memory.type())
                : new Result(expression, value.number(), value.location(), changed);
    }

    String name();

    default List<ValueNode> members() {
        return List.of();
    }

    default boolean isExpandable() {
        return !members().isEmpty();
    }

    /** The value's register or address, if it has one. */
    default Optional<ValueLocation> location() {
        return Optional.empty();
    }

    /**
     * A typed range of memory: a variable, a field or an array element.
     *
     * @param fullName the path from its variable, as in {@code enemies[2].hp}
     */
    record Field(String name, String fullName, int address, DataType type) implements ValueNode {
        /** A variable (base 0), or a field of the struct at a base address. */
        public static Field of(VariableInfo variable, int base) {
            return new Field(variable.name(), variable.name(), base + variable.address(), variable.type());
        }

        @Override
        public List<ValueNode> members() {
            return IntStream.range(0, memberCount())
                    .<ValueNode>mapToObj(this::member)
                    .toList();
        }

        @Override
        public boolean isExpandable() {
            return memberCount() > 0;
        }

        @Override
        public Optional<ValueLocation> location() {
            return Optional.of(new ValueLocation.InMemory(address, type));
        }

        public boolean holds(int at) {
            return at >= address && at < address + type.bytes();
        }

        /** The innermost member that contains an address. */
        public Field innermost(int at) {
            return memberAt(at).map(member -> member.innermost(at)).orElse(this);
        }

        /** The element or direct field that contains an address. */
        Optional<Field> memberAt(int at) {
            if (type instanceof DataType.Array array) {
                return Optional.of(member((at - address) / array.element().bytes()));
            }
            return IntStream.range(0, memberCount())
                    .mapToObj(this::member)
                    .filter(member -> member.holds(at))
                    .findFirst();
        }

        public int memberCount() {
            if (type instanceof DataType.Array array) {
                return array.length();
            }
            return type instanceof DataType.Struct struct ? struct.fields().size() : 0;
        }

        public Field member(int index) {
            if (type instanceof DataType.Array array) {
                String step = "[" + index + "]";
                return new Field(
                        step, fullName + step, address + index * array.element().bytes(), array.element());
            }
            VariableInfo field = ((DataType.Struct) type).fields().get(index);
            return new Field(field.name(), fullName + "." + field.name(), address + field.address(), field.type());
        }
    }

    /** A value that is not in memory: a register or a computed expression. */
    record Result(String name, int number, Optional<ValueLocation> location, boolean changed) implements ValueNode {}

    record Missing(String name, String reason) implements ValueNode {}

    record Group(String name, List<ValueNode> members) implements ValueNode {}
}
