package jobcon.ide.debugger.fields;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.vm.debug.Location;

/** What a row of a {@link FieldTable} stands for. */
public sealed interface Entry {
    String name();

    /** The rows that open under it. */
    default List<Entry> members() {
        return List.of();
    }

    default boolean opens() {
        return !members().isEmpty();
    }

    /** Where its value is kept, if anywhere. */
    default Optional<Location> location() {
        return Optional.empty();
    }

    /**
     * Typed memory.
     *
     * @param fullName from its variable down, as in {@code enemies[2].hp}
     */
    record Field(String name, String fullName, int address, Type type) implements Entry {
        /** A variable, or with a base a field. */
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

        /** The smallest part of it that holds one of its addresses. */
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

    /** A value that is not in memory: a register's, or one that was worked out. */
    record Result(String name, int number, Optional<Location> location, boolean changed) implements Entry {}

    /** Stands in for a value that cannot be had. */
    record Missing(String name, String reason) implements Entry {}

    /** A heading. */
    record Group(String name, List<Entry> members) implements Entry {}
}
