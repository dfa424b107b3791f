package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

/**
 * Lets a macro be called above its definition. Those at the top level of a file are recorded when the file is opened.
 * Which others count is known only once conditions and includes are expanded, so the first expansion records them, and a
 * program that needs one of them early is expanded a second time.
 */
public final class ForwardMacros {
    /** A {@code .macro} that stands outside any block, macro or repeat. */
    record Written(SourceFile file, SyntaxNode node) {}

    private record Key(boolean library, String name) {}

    private final Map<Key, Written> macros = new HashMap<>();
    /** The names whose first definition has been expanded. */
    private final Set<Key> reached = new HashSet<>();

    private final Map<Path, SourceFile> files = new HashMap<>();
    private boolean needed;
    private boolean complete;

    /** Ends an expansion, and tells whether it must be repeated, now that the macros are known. */
    public boolean finishExpansion() {
        boolean repeat = needed && !complete;
        complete = true;
        return repeat;
    }

    /** Records the macros that are sure to be defined by the end of a file which is included outside any block. */
    void recordTopLevel(SourceFile file, List<SyntaxNode> nodes) {
        for (SyntaxNode node : nodes) {
            if (!complete
                    && node.line().is(Directive.MACRO)
                    && node.line().statement() instanceof Statement.DirectiveLine line
                    && line.subject() != null
                    && !line.subject().isLocal()) {
                macros.putIfAbsent(new Key(file.isLibrary(), line.subject().text()), new Written(file, node));
                files.put(file.path(), file);
            }
        }
    }

    /** Records a definition that has been expanded. Of two with one name, the calls above both belong to the first. */
    void record(String name, SourceFile file, SyntaxNode node) {
        Key key = new Key(file.isLibrary(), name);
        if (!complete && reached.add(key)) {
            Written expected = macros.put(key, new Written(file, node));
            needed |= expected != null
                    && !(expected.file().equals(file) && expected.node().number() == node.number());
            files.put(file.path(), file);
        }
    }

    /** Notes a call whose name stayed unknown. */
    void missed(Expr.Name<SourceSite> name) {
        needed |= find(name) != null;
    }

    /** The recorded definition for a call. */
    @Nullable
    Written find(Expr.Name<SourceSite> name) {
        Written own = macros.get(new Key(name.at().inLibrary(), name.text()));
        return own == null && SymbolTable.isPublic(name.text()) ? macros.get(new Key(true, name.text())) : own;
    }

    /** The instance of a file that the recorded macros refer to, since a build has only one for each file. */
    SourceFile canonical(SourceFile file) {
        SourceFile earlier = complete ? files.get(file.path()) : null;
        boolean same = earlier != null
                && earlier.isLibrary() == file.isLibrary()
                && earlier.lines().equals(file.lines());
        return earlier != null && same ? earlier : file;
    }
}
