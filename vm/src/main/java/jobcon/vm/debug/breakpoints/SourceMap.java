package jobcon.vm.debug.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.LabelInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.support.Hex;
import jobcon.vm.analysis.lines.LineCode;
import jobcon.vm.analysis.lines.LineCode.Expansion;
import jobcon.vm.debug.model.CodePosition;

/**
 * Maps between addresses and source lines. {@link LineCode} defines paths and levels.
 */
public final class SourceMap {
    private final DebugInfo debugInfo;
    private final LineCode code;

    public SourceMap(Cartridge cartridge) {
        debugInfo = cartridge.debugInfo();
        code = new LineCode(cartridge);
    }

    /** Empty if the game has no source. */
    public List<SourceLine> path(int address) {
        return code.path(address);
    }

    /** The innermost level that is the user's own source. */
    public int ownLevel(int address) {
        return debugInfo
                .spanAt(address)
                .map(span -> span.ownOrigins().size() - 1)
                .orElse(0);
    }

    /** The outermost line that starts at an address: in the middle of the user's own macro, a line of the macro. */
    public int startLevel(int address) {
        return Math.min(LineCode.commonPrefixLength(path(address - 1), path(address)), ownLevel(address));
    }

    public Optional<SourceLine> line(int address, int level) {
        List<SourceLine> path = path(address);
        return path.isEmpty() ? Optional.empty() : Optional.of(path.get(Math.min(level, path.size() - 1)));
    }

    /** Formats an address as {@code main.asm:12} or, if the game has no source, as {@code $6012}. */
    public String describe(int address) {
        return line(address, ownLevel(address))
                .map(line -> line.file() + ":" + line.line())
                .orElse(Hex.address(address));
    }

    /** Moves a line down to the first that has code, if there is one, and resolves a name to its address. */
    public CodePosition snapToCode(CodePosition site) {
        if (site instanceof CodePosition.Label named) {
            return Stream.concat(
                            debugInfo.blocks().stream().map(block -> new LabelInfo(block.name(), block.start())),
                            debugInfo.labels().stream())
                    .filter(label -> label.name().equals(named.name()))
                    .<CodePosition>map(label -> new CodePosition.Address(label.address()))
                    .findFirst()
                    .orElse(site);
        }
        if (!(site instanceof CodePosition.Line wanted)) {
            return site;
        }
        OptionalInt found = debugInfo.instructions().stream()
                .flatMap(span -> span.origins().stream())
                .filter(line -> line.line() >= wanted.line() && line.file().equals(wanted.file()))
                .mapToInt(SourceLine::line)
                .min();
        return new CodePosition.Line(wanted.file(), found.orElse(wanted.line()));
    }

    public List<Expansion> expansions(CodePosition site) {
        if (site instanceof CodePosition.Address at) {
            return List.of(new Expansion(at.address(), at.address() + 1, ownLevel(at.address())));
        }
        return site instanceof CodePosition.Line line ? code.expansions(span -> levelOf(line, span)) : List.of();
    }

    public LineCode code() {
        return code;
    }

    private static int levelOf(CodePosition.Line site, StatementSpan span) {
        List<SourceLine> origins = span.origins();
        for (int level = 0; level < origins.size(); level++) {
            SourceLine line = origins.get(origins.size() - 1 - level);
            if (line.line() == site.line() && line.file().equals(site.file())) {
                return level;
            }
        }
        return -1;
    }
}
