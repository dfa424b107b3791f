package jobcon.samples;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.OperandSize;
import jobcon.vm.core.Machine;

/** A byte or word of memory, found by a path of names and element numbers such as {@code players[1].lives}. */
public record NamedPlace(int address, OperandSize size) {
    private static final Pattern ELEMENT = Pattern.compile("\\[(\\d+)](.*)");

    /** The addresses of {@code variables} count from {@code base}. */
    public static NamedPlace find(List<VariableInfo> variables, int base, String path) {
        for (VariableInfo variable : variables) {
            String rest = path.startsWith(variable.name())
                    ? path.substring(variable.name().length())
                    : null;
            if (rest != null && (rest.isEmpty() || rest.startsWith(".") || rest.startsWith("["))) {
                return within(variable.type(), base + variable.address(), rest);
            }
        }
        throw new AssertionError("no " + path + " among "
                + variables.stream().map(VariableInfo::name).toList());
    }

    private static NamedPlace within(DataType type, int address, String rest) {
        if (type instanceof DataType.Scalar scalar && rest.isEmpty()) {
            return new NamedPlace(address, scalar.size());
        }
        if (type instanceof DataType.Struct struct && rest.startsWith(".")) {
            return find(struct.fields(), address, rest.substring(1));
        }
        Matcher element = ELEMENT.matcher(rest);
        if (type instanceof DataType.Array array && element.matches()) {
            int index = Integer.parseInt(element.group(1));
            if (index < array.length()) {
                return within(array.element(), address + index * array.element().bytes(), element.group(2));
            }
        }
        throw new AssertionError("\"" + rest + "\" does not lead to a byte or word of " + type);
    }

    public int read(Machine machine) {
        return machine.peekWord(address) & size.mask();
    }

    public void write(Machine machine, int value) {
        for (int i = 0; i < size.bytes(); i++) {
            machine.poke(address + i, value >> 8 * i & 0xFF);
        }
    }
}
