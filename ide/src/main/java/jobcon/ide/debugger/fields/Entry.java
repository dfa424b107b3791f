package jobcon.ide.debugger.fields;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.vm.debug.Location;

/** A node in the debugger's tree of values. */
public sealed interface Entry {
    String name();

    /** The child nodes. */
    default List<Entry> members() {
        return List.of();
    }

    default boolean opens() {
        return !members().isEmpty();
    }

    /** The value's register or address, if it has one. */
    default Optional<Location> location() {
        return Optional.empty();
    }

    /**
     * A typed range of memory: a variable, a field or an array element.
     *
     * @param fullName the path from its variable, as in {@code enemies[2].hp}
     */
    record Field(String name, String fullName, int address, Type type) implements Entry {
        /** A variable (base 0), or a field of the struct at a base address. */
        public static Field of(Variable variable, int base) {
            return new Field(variable.name(), variable.name(), base + variable.address(), variable.type());
        }

        @Override
        public List<Entry> members() {
            return IntStream.range(0, memberCount())
                    .<Entry>mapToObj(this::member)
                    .toList();
        }

        @Override
        public boolean opens() {
            return memberCount() > 0;
        }

        @Override
        public Optional<Location> location() {
            return Optional.of(new Location.InMemory(address, type));
        }

        public boolean holds(int at) {
            return at >= address && at < address + type.bytes();
        }

        /** The innermost member that contains an address. */
        public Field innermost(int at) {
            if (type instanceof Type.Array array) {
                return member((at - address) / array.element().bytes()).innermost(at);
            }
            return IntStream.range(0, memberCount())
                    .mapToObj(this::member)
                    .filter(member -> member.holds(at))
                    .findFirst()
                    .map(member -> member.innermost(at))
                    .orElse(this);
        }

        int memberCount() {
            if (type instanceof Type.Array array) {
                return array.length();
            }
            return type instanceof Type.Struct struct ? struct.fields().size() : 0;
        }

        Field member(int index) {
            if (type instanceof Type.Array array) {
                String step = "[" + index + "]";
                return new Field(
                        step, fullName + step, address + index * array.element().bytes(), array.element());
            }
            Variable field = ((Type.Struct) type).fields().get(index);
            return new Field(field.name(), fullName + "." + field.name(), address + field.address(), field.type());
        }
    }

    /** A value that is not in memory: a register or a computed expression. */
    record Result(String name, int number, Optional<Location> location, boolean changed) implements Entry {}

    /** A value that cannot be evaluated, with the reason. */
    record Missing(String name, String reason) implements Entry {}

    /** A heading. */
    record Group(String name, List<Entry> members) implements Entry {}
}
