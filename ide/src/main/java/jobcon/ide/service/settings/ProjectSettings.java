package jobcon.ide.service.settings;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.assembler.Options;
import jobcon.ide.service.breakpoint.AnchoredWatchpoint;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.Watchpoint;

/**
 * The stored state of one project: open tabs, watches, breakpoints and watchpoints. It is kept outside the project's folder, and
 * changes are saved automatically after a short delay.
 */
public final class ProjectSettings {
    private static final String SPLIT = "split.";
    private static final String OPEN = "open";
    private static final String WATCH = "watch";
    private static final String BREAKPOINT = "breakpoint";
    private static final String WATCHPOINT = "watchpoint";

    private final PropertyStore store;

    public ProjectSettings(PropertyStore store) {
        this.store = store;
    }

    /** The caret of each tab of the first group, from left to right. Some files may no longer exist. */
    public List<TextRange> openFiles() {
        return carets(OPEN);
    }

    /** The file whose tab was in front. */
    public Optional<Path> activeFile() {
        return store.path("active");
    }

    public void setOpenFiles(List<TextRange> carets, Optional<Path> active) {
        putTabs("", carets, active);
    }

    /** The second tab group; empty if the editor was not split. */
    public Optional<EditorSplit> split() {
        boolean down = store.text(SPLIT + "direction").filter("down"::equals).isPresent();
        return Optional.of(new EditorSplit(
                        down ? EditorSplit.Direction.DOWN : EditorSplit.Direction.RIGHT,
                        store.number(SPLIT + "percent").orElse(EditorSplit.HALF),
                        store.flag(SPLIT + "focused", false),
                        carets(SPLIT + OPEN),
                        store.path(SPLIT + "active")))
                .filter(split -> !split.carets().isEmpty());
    }

    public void setSplit(Optional<EditorSplit> state) {
        state.ifPresentOrElse(
                split -> {
                    store.put(SPLIT + "direction", split.direction().name().toLowerCase(Locale.ROOT));
                    store.put(SPLIT + "percent", split.percent());
                    store.put(SPLIT + "focused", split.focused());
                    putTabs(SPLIT, split.carets(), split.active());
                },
                () -> store.update(values -> values.keySet().removeIf(key -> key.startsWith(SPLIT))));
    }

    private List<TextRange> carets(String name) {
        return store.items(name).stream().flatMap(key -> place(key).stream()).toList();
    }

    private void putTabs(String prefix, List<TextRange> carets, Optional<Path> active) {
        putItems(
                prefix + OPEN,
                carets,
                caret -> Map.of("", caret.file(), ".line", caret.line(), ".column", caret.column()));
        store.put(prefix + "active", active.map(Path::toString).orElse(""));
    }

    public List<String> watches() {
        return store.items(WATCH).stream()
                .flatMap(key -> store.text(key).stream())
                .toList();
    }

    public void setWatches(List<String> expressions) {
        putItems(WATCH, expressions, expression -> Map.of("", expression));
    }

    /** The stored breakpoints, each with the text of its line. */
    public Map<LineBreakpoint, String> breakpoints() {
        Map<LineBreakpoint, String> all = new LinkedHashMap<>();
        for (String key : store.items(BREAKPOINT)) {
            place(key)
                    .ifPresent(place -> all.put(
                            new LineBreakpoint(
                                    all.size(),
                                    OpenBuffers.key(place.file()),
                                    place.line(),
                                    store.flag(key + ".enabled", true),
                                    store.text(key + ".condition").orElse(""),
                                    Math.max(0, store.number(key + ".hits").orElse(0)),
                                    store.text(key + ".job").orElse(""),
                                    store.text(key + ".message").orElse("")),
                            store.text(key + ".statement").orElse("")));
        }
        return all;
    }

    public void setBreakpoints(Map<LineBreakpoint, String> statements) {
        putItems(
                BREAKPOINT,
                List.copyOf(statements.keySet()),
                point -> Map.of(
                        "",
                        point.file(),
                        ".line",
                        point.line(),
                        ".enabled",
                        point.enabled(),
                        ".condition",
                        point.condition(),
                        ".hits",
                        point.hitCount(),
                        ".job",
                        point.job(),
                        ".message",
                        point.message(),
                        ".statement",
                        statements.getOrDefault(point, "")));
    }

    /** Their ids are 0. One whose memory is out of range is left out. */
    public List<AnchoredWatchpoint> watchpoints() {
        List<AnchoredWatchpoint> all = new ArrayList<>();
        for (String key : store.items(WATCHPOINT)) {
            int address = store.number(key + ".address").orElse(-1);
            int length = store.number(key + ".length").orElse(0);
            Watchpoint.Access access = Stream.of(Watchpoint.Access.values())
                    .filter(kind -> store.text(key + ".access").orElse("").equals(kind.name()))
                    .findFirst()
                    .orElse(Watchpoint.Access.WRITE);
            if (address >= 0 && length > 0 && address + length <= MemoryMap.SIZE) {
                all.add(new AnchoredWatchpoint(
                        new Watchpoint(
                                0,
                                store.text(key).orElse(""),
                                address,
                                length,
                                access,
                                store.text(key + ".condition").orElse(""),
                                Math.max(0, store.number(key + ".hits").orElse(0))),
                        store.flag(key + ".enabled", true),
                        store.text(key + ".anchor").orElse(""),
                        Math.max(0, store.number(key + ".offset").orElse(0)),
                        store.flag(key + ".whole", false)));
            }
        }
        return all;
    }

    public void setWatchpoints(List<AnchoredWatchpoint> watchpoints) {
        putItems(
                WATCHPOINT,
                watchpoints,
                watch -> Map.of(
                        "", watch.point().name(),
                        ".address", watch.point().address(),
                        ".length", watch.point().length(),
                        ".access", watch.point().access().name(),
                        ".condition", watch.point().condition(),
                        ".hits", watch.point().hitCount(),
                        ".enabled", watch.enabled(),
                        ".anchor", watch.anchor(),
                        ".offset", watch.offset(),
                        ".whole", watch.whole()));
    }

    /** The project's {@code -D}, {@code -I} and strip options. The folders are absolute. */
    public Options buildOptions() {
        Map<String, String> defines = new LinkedHashMap<>();
        for (String key : store.items("define")) {
            store.text(key)
                    .ifPresent(
                            name -> defines.put(name, store.text(key + ".value").orElse("1")));
        }
        return Options.DEFAULT
                .withDefines(defines)
                .withIncludePath(store.items("include").stream()
                        .flatMap(key -> store.path(key).stream())
                        .toList())
                .withStrip(store.flag("strip", false));
    }

    /** The file that holds the settings of the project with this main source. */
    public static Path file(UserFolders folders, Path main) {
        return PropertyFile.named(folders.settings().resolve("projects"), main);
    }

    /** Reads a project's build options, and changes nothing on disk. An unusable file gives the defaults. */
    public static Options storedBuildOptions(UserFolders folders, Path main, WorkspaceWorker disk) {
        PropertyStore copy = new PropertyStore(null, disk, notice -> {});
        try {
            Map<String, String> stored = PropertyFile.read(file(folders, main));
            copy.update(values -> values.putAll(stored));
        } catch (PropertyFile.Unusable unusable) {
            return Options.DEFAULT;
        }
        return new ProjectSettings(copy).buildOptions();
    }

    public void setBuildOptions(Options options) {
        putItems(
                "define",
                List.copyOf(options.defines().entrySet()),
                define -> Map.of("", define.getKey(), ".value", define.getValue()));
        putItems("include", options.includePath(), folder -> Map.of("", folder));
        store.put("strip", options.strip());
    }

    public void flush() {
        store.flush();
    }

    private Optional<TextRange> place(String key) {
        int line = Math.max(1, store.number(key + ".line").orElse(1));
        int column = Math.max(1, store.number(key + ".column").orElse(1));
        return store.path(key).map(file -> new TextRange(file, line, column, 0));
    }

    private <T> void putItems(String name, List<T> items, Function<T, Map<String, Object>> fields) {
        List<Map<String, Object>> rows = items.stream().map(fields).toList();
        store.update(values -> PropertyStore.putItems(values, name, rows));
    }
}
