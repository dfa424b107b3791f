package jobcon.assembler.dis;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import jobcon.assembler.model.SymbolTable;
import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MachineRevision;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SoundSpec;
import org.jspecify.annotations.Nullable;

/**
 * The disassembler's symbol table: the built-in names, and a cartridge's kinds, variables and labels made legal and
 * unique.
 */
final class DisassemblyNames {
    private static final Pattern LEGAL = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}0-9_]{0,99}");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();
    private final Set<String> keywords = new HashSet<>();
    private final Map<Integer, String> kinds = new HashMap<>();
    private final Map<Integer, String> labels = new HashMap<>();
    private final Map<Integer, String> savedNames = new HashMap<>();
    private final NavigableMap<Integer, VariableInfo> variables = new TreeMap<>();
    private final NavigableMap<Integer, String> machine = new TreeMap<>();

    DisassemblyNames(DebugInfo debug) {
        this(debug, MachineRevision.LATEST, List.of());
    }

    /**
     * Leaves out the I/O registers that the revision lacks, because naming one would require a later revision.
     *
     * @param saved the variables that {@link SavedVariableWriter} declares. Saved data is matched by name, so these are named
     *     first
     */
    DisassemblyNames(DebugInfo debug, MachineRevision revision, List<VariableInfo> saved) {
        for (Operation operation : Operation.values()) {
            operation.keyword().ifPresent(keywords::add);
        }
        for (BuiltinName builtin : BuiltinName.ALL) {
            taken.add(builtin.name());
            if (builtin.kind() != BuiltinName.Kind.CONSTANT && revision.includes(builtin.since())) {
                machine.put(builtin.value(), builtin.name());
            }
        }
        for (IoRegister register : IoRegister.values()) {
            for (int voice = 1; voice < register.copies(); voice++) {
                machine.put(register.address() + voice * SoundSpec.VOICE_SIZE, register + "+" + voice + "*VOICE_SIZE");
            }
        }
        saved.forEach(variable -> savedNames.put(variable.address(), claim(variable.name(), "var")));
        debug.kinds().forEach(kind -> kinds.put(kind.id(), claim(kind.name(), "job")));
        for (CodeBlockInfo block : debug.blocks()) {
            if (block.kind() == CodeBlockInfo.Kind.PROC && block.end() > block.start()) {
                labels.put(block.start(), claim(block.name(), "proc"));
            }
        }
        debug.labels().forEach(label -> labels.computeIfAbsent(label.address(), at -> claim(label.name(), "label")));
        for (VariableInfo variable : debug.variables()) {
            if (variable.address() < MemoryMap.IO && variable.type().bytes() > 0) {
                String preferred = (savedNames.containsKey(variable.address()) ? "saved_" : "") + variable.name();
                variables.computeIfAbsent(
                        variable.address(),
                        at -> new VariableInfo(claim(preferred, "var"), at, variable.type(), variable.racy()));
            }
        }
    }

    static boolean isLegal(String name) {
        return LEGAL.matcher(name).matches();
    }

    /** Reserves a unique global name, based on {@code preferred} if that is legal and on {@code otherwise} if not. */
    String claim(String preferred, String otherwise) {
        String plain = preferred.replace('.', '_').replace("@", "");
        String stem = isLegal(plain) ? plain : otherwise;
        String name = stem;
        while (SymbolTable.isReserved(name) || keywords.contains(name.toLowerCase(Locale.ROOT)) || !taken.add(name)) {
            name = stem + "_" + lastNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        return name;
    }

    /** Names each of the program's job kinds, and drops the names of kinds that it lacks. */
    void nameKinds(CartridgeProgram program) {
        for (JobKind kind : program.kinds()) {
            kinds.computeIfAbsent(kind.id(), id -> claim("job_" + id, ""));
        }
        kinds.keySet().retainAll(program.kinds().stream().map(JobKind::id).toList());
    }

    Map<Integer, String> kinds() {
        return kinds;
    }

    /** The ROM labels from the debug information. */
    Map<Integer, String> labels() {
        return labels;
    }

    String savedName(VariableInfo variable) {
        return savedNames.getOrDefault(variable.address(), variable.name());
    }

    List<VariableInfo> variables() {
        return List.copyOf(variables.values());
    }

    /** The variable, I/O register or region that an address below the ROM lies in, with its offset. */
    @Nullable
    String place(int address) {
        Map.Entry<Integer, VariableInfo> variable = variables.floorEntry(address);
        if (variable != null
                && address - variable.getKey() < variable.getValue().type().bytes()) {
            return plus(variable.getValue().name(), address - variable.getKey());
        }
        Map.Entry<Integer, String> region = machine.floorEntry(address);
        if (region == null || address >= MemoryMap.ROM) {
            return null;
        }
        int offset = address - region.getKey();
        boolean inside = address >= MemoryMap.IO ? offset <= 1 : address < MemoryMap.SCRATCH_WORK_AREA;
        return inside ? plus(region.getValue(), offset) : null;
    }

    static String plus(String name, int offset) {
        return offset == 0 ? name : name + "+" + offset;
    }
}
