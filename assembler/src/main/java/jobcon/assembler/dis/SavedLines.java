package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.support.Hex;

/**
 * Writes the declarations of a cartridge's saved variables, so that the reassembled game finds the same saved data. The
 * disassembled code refers to them through plain constants, like every other variable.
 */
final class SavedLines {
    private final NameTable names;
    private final Map<Type, String> structs = new HashMap<>();
    private final List<String> lines = new ArrayList<>();

    private SavedLines(NameTable names) {
        this.names = names;
    }

    /** Empty if no declarations would reproduce the cartridge's saved variables. */
    static List<String> of(List<Variable> saved, NameTable names) {
        if (saved.isEmpty()) {
            return List.of();
        }
        SavedLines declarations = new SavedLines(names);
        for (Variable variable : saved) {
            String name = names.savedName(variable);
            String type = declarations.spell(variable.type());
            declarations.lines.add(Text.columns(".var", name + ": " + type + ", saved" + racy(variable)));
            declarations.lines.add(Text.columns(".assert", name + " == " + Hex.literal(variable.address(), 4)));
        }
        String program = String.join("\n", declarations.lines) + "\n.main\n@idle: wait\njmp @idle\n.end\n";
        return Assembler.assemble(program).cartridge().isPresent() ? declarations.lines : List.of();
    }

    private String spell(Type type) {
        StringBuilder lengths = new StringBuilder();
        Type element = type;
        while (element instanceof Type.Array array) {
            lengths.append('[').append(array.length()).append(']');
            element = array.element();
        }
        return (element instanceof Type.Scalar scalar ? scalar.size().text() : declare((Type.Struct) element))
                + lengths;
    }

    private String declare(Type.Struct struct) {
        String name = structs.get(struct);
        if (name == null) {
            List<String> fields = struct.fields().stream()
                    .map(field -> Text.columns(
                            ".var",
                            (NameTable.isLegal(field.name()) ? field.name() : "at_" + field.address()) + ": "
                                    + spell(field.type()) + racy(field)))
                    .toList();
            name = names.claim(struct.name(), "struct");
            structs.put(struct, name);
            lines.add(Text.columns(".struct", name));
            lines.addAll(fields);
            lines.add(".end");
        }
        return name;
    }

    private static String racy(Variable variable) {
        return variable.racy() ? ", racy" : "";
    }
}
