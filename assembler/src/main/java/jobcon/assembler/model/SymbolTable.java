package jobcon.assembler.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import org.jspecify.annotations.Nullable;

/** The symbol table. The user's names shadow the library's, which shadow the built-in ones. The game cannot see the names that its tests define. */
public final class SymbolTable {
    private static final Set<String> RESERVED = Set.of(
            "a b d x y f sp me spr spr1 spr2 spr3 spr4 spr5 spr6 spr7 spr8 spr9 spr10 spr11 spr12 spr13 spr14 spr15"
                    .split(" "));

    private static final String GENERATED = "@ ";

    /** A name is kept in several tables, and again in the index. */
    private static final int STEPS_TO_DEFINE = 4 * WorkBudget.STEPS_PER_STORED_ITEM;

    /** The segment of a symbol that is hidden until its block defines it again. */
    private static final int WITHDRAWN = Integer.MAX_VALUE;

    /** One namespace: the game's, its tests' or the library's. */
    private final class Namespace {
        final Map<String, Symbol> globals = new HashMap<>();
        final Map<String, List<Symbol>> inBlocks = new HashMap<>();
        final Map<String, Symbol> macros = new HashMap<>();

        @Nullable
        Symbol find(String name) {
            Symbol global = visible(globals.get(name));
            if (global != null) {
                return global;
            }
            Symbol only = null;
            for (Symbol symbol : inBlocks.getOrDefault(name, List.of())) {
                if (isVisible(symbol)) {
                    if (only != null) {
                        return null;
                    }
                    only = symbol;
                }
            }
            return only;
        }

        Stream<String> namesInBlocks() {
            return inBlocks.values().stream()
                    .flatMap(same ->
                            same.stream().filter(SymbolTable.this::isVisible).limit(1))
                    .map(Symbol::name);
        }
    }

    private final Set<String> misnamed = new HashSet<>();
    private final Namespace user = new Namespace();
    private final Namespace tests = new Namespace();
    private final Namespace library = new Namespace();
    private final Map<String, Symbol> builtins = new HashMap<>();
    private final Map<String, Symbol> broken = new HashMap<>();
    private final Segments segments;
    private final SegmentedList<Symbol> defined;

    private final WorkBudget workBudget;

    SymbolTable(WorkBudget workBudget, Segments segments) {
        this.segments = segments;
        defined = segments.newList();
        this.workBudget = workBudget;
        SourceSite site = SourceSite.of(new SourceFile(Path.of("built in"), true, List.of()));
        BuiltinName.ALL.forEach(name -> builtins.put(name.name(), new Symbol.Builtin(site, name)));
        Expr.Name<SourceSite> spr = new Expr.Name<>(site, "spr");
        Symbol.Struct sprite = new Symbol.Struct(spr);
        for (SpriteField field : SpriteField.values()) {
            Expr<SourceSite> type = new Expr.Name<>(site, field.size().text());
            sprite.parts.add(new Symbol.Field(
                    new Expr.Name<>(site, field.text()), type, field.signed(), List.of(), sprite, false));
        }
        sprite.complete = true;
        builtins.put(spr.text(), sprite);
        for (int i = 1; i < JobSlots.MAX_SPRITES_PER_JOB; i++) {
            Symbol.Var further = new Symbol.Var(new Expr.Name<>(site, "spr" + i), spr, i * MemoryMap.SPRITE_SIZE);
            builtins.put(further.name(), further);
        }
    }

    /** Whether a word is a register, {@code me} or one of the {@code spr} names. */
    public static boolean isReserved(String name) {
        return name.length() <= "spr15".length() && RESERVED.contains(name.toLowerCase(Locale.ROOT));
    }

    /** A name for a generated label, which no source can spell and no message may show. */
    public static String generatedName(int number) {
        return GENERATED + number;
    }

    public static boolean isGenerated(String name) {
        return name.startsWith(GENERATED);
    }

    public static boolean isGenerated(Expr<SourceSite> operand) {
        return operand instanceof Expr.Name<SourceSite> name && isGenerated(name.text());
    }

    public static void refuseReserved(Expr.Name<SourceSite> name) {
        if (isReserved(name.text())) {
            throw new Problem("reserved", name.at(), name.text() + " is reserved, and can name only a field")
                    .help("the registers, me and spr are reserved in either letter case");
        }
    }

    public WorkBudget workBudget() {
        return workBudget;
    }

    /** Every symbol that the sources define, in source order. */
    public List<Symbol> defined() {
        return defined.soFar();
    }

    /** While a block is expanded again, the names that are defined below it are hidden, as they were the first time. */
    private boolean isVisible(Symbol symbol) {
        return symbol.segment <= segments.current();
    }

    private @Nullable Symbol visible(@Nullable Symbol symbol) {
        return symbol != null && isVisible(symbol) ? symbol : null;
    }

    private Stream<String> namesIn(Map<String, Symbol> names) {
        return names.values().stream().filter(this::isVisible).map(Symbol::name);
    }

    public @Nullable Symbol find(Expr.Name<SourceSite> name) {
        LocalScope scope = name.at().origin().scope();
        String text = name.text();
        if (name.isLocal()) {
            return scope.find(text, segments.current());
        }
        boolean inLibrary = name.at().inLibrary();
        Symbol.BlockSymbol block = scope.block();
        Symbol symbol = block == null ? null : block.members().get(text);
        if (symbol == null || symbol.site().inLibrary() != inLibrary) {
            symbol = inLibrary ? library.find(text) : findUsers(name);
        }
        if (symbol == null && !inLibrary && isPublic(text)) {
            symbol = visible(library.globals.get(text));
        }
        if (symbol == null) {
            symbol = builtins.get(text);
        }
        // Last, the library may ask for a setting or a hook that the program supplies.
        symbol = symbol == null && inLibrary ? findUsers(name) : symbol;
        return symbol != null ? symbol : broken.get(text);
    }

    private @Nullable Symbol findUsers(Expr.Name<SourceSite> name) {
        Symbol ofTests = name.at().inTests() && !user.globals.containsKey(name.text()) ? tests.find(name.text()) : null;
        return ofTests != null ? ofTests : user.find(name.text());
    }

    public @Nullable Symbol findMacro(Expr.Name<SourceSite> name) {
        Symbol own = visible(spaceOf(name.at()).macros.get(name.text()));
        own = own == null && !name.at().inLibrary() ? visible(user.macros.get(name.text())) : own;
        return own == null && isPublic(name.text()) ? visible(library.macros.get(name.text())) : own;
    }

    /** The names that could be written at a site. */
    public Stream<String> visibleAt(SourceSite site) {
        Namespace own = spaceOf(site);
        return Stream.of(
                        site.origin().scope().visibleNames(segments.current()),
                        namesIn(own.globals),
                        own.namesInBlocks(),
                        namesIn(site.inTests() ? user.globals : Map.of()),
                        namesIn(builtins),
                        publicAmong(library.globals))
                .flatMap(names -> names);
    }

    public Stream<String> macroNames() {
        return Stream.concat(
                Stream.of(user, tests).flatMap(space -> namesIn(space.macros)), publicAmong(library.macros));
    }

    private Stream<String> publicAmong(Map<String, Symbol> libraryNames) {
        return namesIn(libraryNames).filter(SymbolTable::isPublic);
    }

    /** A library name that starts with an underscore is private: it may change, so programs must not rely on it. */
    public static boolean isPublic(String libraryName) {
        return !libraryName.startsWith("_");
    }

    private Namespace spaceOf(SourceSite site) {
        return site.inLibrary() ? library : site.inTests() ? tests : user;
    }

    /** Whether an operand is a register whose name the program tried to define. That error is already reported. */
    public boolean isMisnamed(Expr<SourceSite> operand) {
        return operand instanceof Expr.Reg && misnamed.contains(operand.at().text());
    }

    /** Defines symbols. Only {@link ProgramBuilder} has one, so no pass after expansion can add to the table. */
    public final class Builder {
        Builder() {}

        /** Defines a name for the whole program, or for its scope if it starts with {@code @}. */
        public void define(Symbol symbol) {
            define(symbol, symbol.site().origin().scope());
        }

        /** @param scope that of an {@code @name}. A variable that outlives an edit moves to its block's new scope */
        public void define(Symbol symbol, LocalScope scope) {
            if (isReserved(symbol.name())) {
                misnamed.add(symbol.name());
            }
            if (symbol.name().startsWith("@")) {
                LineOrigin origin = symbol.site().origin();
                Symbol.BlockSymbol block = scope.block();
                symbol.setOwner(
                        block != null
                                ? block.name()
                                : String.valueOf(origin.file().path().getFileName()));
                put(scope.locals(), symbol);
            } else {
                refuseGamesName(user.globals, symbol);
                put(spaceOf(symbol.site()).globals, symbol);
            }
        }

        /** Defines a constant or variable, which belongs to its block if it stands in one. */
        public void defineIn(Symbol.@Nullable BlockSymbol block, Symbol symbol) {
            if (block == null || symbol.name().startsWith("@")) {
                define(symbol);
                return;
            }
            symbol.setOwner(block.name());
            boolean listed = symbol.segment == WITHDRAWN;
            put(block.members(), symbol);
            if (listed || block.kind == Symbol.BlockSymbol.Kind.TEST) {
                return;
            }
            spaceOf(symbol.site())
                    .inBlocks
                    .computeIfAbsent(symbol.name(), name -> new ArrayList<>())
                    .add(symbol);
        }

        /** Hides a symbol of a block that is about to be expanded again, until the same symbol is defined again. */
        public void withdraw(Symbol symbol) {
            symbol.segment = WITHDRAWN;
        }

        /** Defines a placeholder for a name whose definition had an error. Any real definition takes precedence. */
        public void defineBroken(Symbol.Broken symbol) {
            LineOrigin origin = symbol.site().origin();
            (symbol.name().startsWith("@") ? origin.scope().locals() : broken).putIfAbsent(symbol.name(), symbol);
        }

        /** Defines a generated {@code @name}, which is left out of the symbol index. */
        public void defineHidden(Symbol symbol) {
            defineHidden(symbol, symbol.site().origin().scope());
        }

        public void defineHidden(Symbol symbol, LocalScope scope) {
            scope.locals().put(symbol.name(), symbol);
        }

        public void defineMacro(Symbol macro) {
            refuseGamesName(user.macros, macro);
            put(spaceOf(macro.site()).macros, macro);
        }

        /** Records a field or parameter, which is not looked up by its bare name. */
        public void register(Symbol symbol) {
            workBudget.spend(symbol.site(), STEPS_TO_DEFINE);
            symbol.segment = segments.current();
            defined.add(symbol);
        }

        private void refuseGamesName(Map<String, Symbol> games, Symbol symbol) {
            Symbol first = games.get(symbol.name());
            if (first != null && spaceOf(symbol.site()).equals(tests)) {
                throw duplicate(first, symbol);
            }
        }

        private void put(Map<String, Symbol> names, Symbol symbol) {
            workBudget.spend(symbol.site(), STEPS_TO_DEFINE);
            refuseReserved(new Expr.Name<>(symbol.site(), symbol.name()));
            Symbol first = names.putIfAbsent(symbol.name(), symbol);
            if (first == null || (first.equals(symbol) && symbol.segment == WITHDRAWN)) {
                symbol.segment = segments.current();
                defined.add(symbol);
            } else if (!(first instanceof Symbol.Broken || symbol instanceof Symbol.Broken)) {
                throw duplicate(first, symbol);
            }
        }

        private static Problem duplicate(Symbol first, Symbol second) {
            Problem problem = new Problem("duplicate", second.site(), second.name() + " is already defined");
            if (first.site().location().equals(second.site().location())) {
                return problem.help("this line is expanded more than once; a name that starts with @ is new each time");
            }
            problem.note(first.site(), "the first definition is here");
            if (first.site().origin().file().path().equals(ProgramBuilder.COMMAND_LINE)) {
                Location line = second.site().location();
                String guard = ".if !defined(" + first.name() + ")";
                List<Fix.Edit> edits = List.of(
                        new Fix.Edit(Fix.Kind.INSERT_BEFORE, line, guard),
                        new Fix.Edit(Fix.Kind.INSERT_AFTER, line, ".end"));
                return problem.help("to give -D a default, put this line inside " + guard)
                        .fixes(
                                second instanceof Symbol.Constant
                                        ? List.of(new Fix("Put it inside " + guard, edits))
                                        : List.of());
            }
            boolean globalLabel =
                    second instanceof Symbol.Label && !second.name().startsWith("@");
            return problem.help(globalLabel ? "a label that starts with @ is local to its block" : null);
        }
    }
}
