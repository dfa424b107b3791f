package jobcon.assembler;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The settings of a build, each of which has a command-line option.
 *
 * @param includePath folders searched for a file after the folder of the file that names it ({@code -I})
 * @param defines constants, each with the text of its expression ({@code -D})
 * @param strip whether to leave names and source lines out of the cartridge
 * @param allowed codes of proofs that only warn ({@code --allow})
 */
public record Options(List<Path> includePath, Map<String, String> defines, boolean strip, Set<String> allowed) {
    public static final Options DEFAULT = new Options(List.of(), Map.of(), false, Set.of());

    public Options {
        includePath = List.copyOf(includePath);
        defines = Collections.unmodifiableMap(new TreeMap<>(defines));
        allowed = Set.copyOf(allowed);
    }

    public Options withIncludePath(List<Path> folders) {
        return new Options(folders, defines, strip, allowed);
    }

    public Options withDefines(Map<String, String> constants) {
        return new Options(includePath, constants, strip, allowed);
    }

    public Options withStrip(boolean stripped) {
        return new Options(includePath, defines, stripped, allowed);
    }

    public Options withAllowed(Set<String> codes) {
        return new Options(includePath, defines, strip, codes);
    }
}
