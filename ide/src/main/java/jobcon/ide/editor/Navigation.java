package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.source.SourceFile;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Picker;
import jobcon.ide.kit.Row;
import jobcon.ide.service.language.Heading;
import jobcon.ide.workspace.Place;

/** The Go To commands, and the history for Back. */
final class Navigation {
    private static final int LONGEST_TRAIL = 100;
    private static final Pattern LINE_AND_COLUMN = Pattern.compile(":?(\\d{1,9})(?:[:, ]+(\\d{1,9})?)?");

    private final Context context;
    private final Tabs tabs;
    private final Deque<Place> trail = new ArrayDeque<>();

    Navigation(Context context, Tabs tabs) {
        this.context = context;
        this.tabs = tabs;
        context.workspace().onProject(trail::clear);
        context.workspace().chores().onMove(move -> {
            List<Place> moved = trail.stream().map(move::apply).toList();
            trail.clear();
            trail.addAll(moved);
        });
    }

    void goTo(Place place) {
        leaveTrail();
        show(place);
    }

    /** Leaves the file's caret where it was. */
    void open(Path file) {
        leaveTrail();
        context.host().show(Panel.EDITOR);
        tabs.front(file);
        tabs.focus();
    }

    private void leaveTrail() {
        tabs.activeText()
                .map(TextTab::caret)
                .filter(here -> !here.equals(trail.peek()))
                .ifPresent(trail::push);
        if (trail.size() > LONGEST_TRAIL) {
            trail.removeLast();
        }
    }

    private void show(Place place) {
        reveal(place);
        tabs.focus();
    }

    /** Shows a location without moving the keyboard focus: a game's keys may still be held, and must not be typed into the source. */
    void reveal(Place place) {
        context.host().show(Panel.EDITOR);
        Optional<Tab> tab = tabs.front(place.file());
        // The start of a map file means the map as a whole. Any other location needs the text
        // view.
        if (tab.orElse(null) instanceof AssetTab && !place.equals(Place.of(place.file(), 1))) {
            tabs.switchText();
        }
        tabs.text(place.file()).ifPresent(text -> text.reveal(place));
    }

    void back() {
        Optional<Place> here = tabs.activeText().map(TextTab::caret);
        while (!trail.isEmpty()) {
            Place place = trail.pop();
            if (!here.equals(Optional.of(place))) {
                show(place);
                return;
            }
        }
    }

    void pickFile() {
        Stream<Path> library = context.workspace().builds().latest().stream()
                .flatMap(build -> build.symbols().entries().stream())
                .map(entry -> entry.definition().file())
                .filter(SourceFile::isLibrary)
                .map(SourceFile::path)
                .distinct()
                .sorted();
        Picker.show(
                context.host().window(),
                "Go to file",
                Stream.concat(context.workspace().files().stream(), library).toList(),
                file -> new Row(Tabs.icon(file), context.nameOf(file), file.isAbsolute() ? "" : "standard library"),
                this::open);
    }

    void pickSymbol() {
        // Do not wait for a new build: keys typed meanwhile would go into the source.
        List<Heading> symbols = context.language().symbols();
        Picker.show(context.host().window(), "Go to symbol", symbols, this::row, symbol -> goTo(symbol.place()));
    }

    private Row row(Heading symbol) {
        Place place = symbol.place();
        String where = context.nameOf(place.file()) + ":" + place.line();
        return new Row(Icons.of(symbol.kind()), symbol.name(), symbol.detail() + "    " + where);
    }

    void pickLine(TextTab tab) {
        Picker.search(
                context.host().window(),
                "Go to line, or line:column (1 to " + tab.area().getLineCount() + ")",
                typed -> {
                    Matcher numbers = LINE_AND_COLUMN.matcher(typed.strip());
                    if (!numbers.matches()) {
                        return typed.isBlank() ? List.of(tab.caret()) : List.of();
                    }
                    int column = numbers.group(2) == null ? 1 : Integer.parseInt(numbers.group(2));
                    return List.of(tab.area().placeOf(tab.area().offsetOf(Integer.parseInt(numbers.group(1)), column)));
                },
                (Place place) -> new Row(
                        Icons.FORWARD,
                        "Line " + place.line(),
                        tab.buffer().line(place.line()).strip()),
                this::goTo);
    }

    void toDefinition(CodeArea area) {
        context.whenBuilt(() -> context.language()
                .definition(area.source(), area.getCaretPosition())
                .ifPresentOrElse(
                        this::goTo, () -> context.host().notice("There is no name here that a source defines.")));
    }
}
