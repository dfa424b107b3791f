package jobcon.ide.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.source.SourceFile;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.QuickPickPopup;
import jobcon.ide.kit.widget.RowContent;
import jobcon.ide.service.language.OutlineEntry;
import jobcon.ide.service.text.NavigationHistory;
import jobcon.ide.service.text.TextRange;

/** The Go To commands, Back and Forward. They act on the focused tab group. */
final class EditorNavigation {
    private static final Pattern LINE_AND_COLUMN = Pattern.compile(":?(\\d{1,9})(?:[:, ]+(\\d{1,9})?)?");

    private final EditorContext context;
    private final EditorTabs tabs;
    private final NavigationHistory history = new NavigationHistory();

    EditorNavigation(EditorContext context, EditorTabs tabs) {
        this.context = context;
        this.tabs = tabs;
        context.workspace().onProject(history::clear);
        context.workspace().fileOperations().onMove(move -> history.replaceAll(move::apply));
        context.workspace()
                .fileOperations()
                .onDelete(path -> history.removeIf(place -> place.file().startsWith(path)));
    }

    void goTo(TextRange place) {
        if (place.isBuildOption()) {
            context.host().notice("That is a -D option. It is set in File > Settings, under Project.");
            return;
        }
        history.jumpFrom(here());
        show(place);
    }

    /** Leaves the file's caret where it was. */
    void open(Path file) {
        activate(file);
        tabs.focus();
    }

    void activate(Path file) {
        history.jumpFrom(here());
        context.host().show(PanelId.EDITOR);
        tabs.activate(file);
    }

    private Optional<TextRange> here() {
        return tabs.active(EditorTab.class).map(EditorTab::place);
    }

    private void show(TextRange place) {
        reveal(place);
        tabs.focus();
    }

    /** Shows a location without moving the keyboard focus: a game's keys may still be held, and must not be typed into the source. */
    void reveal(TextRange place) {
        context.host().show(PanelId.EDITOR);
        Optional<EditorTab> tab = tabs.activate(place.file());
        // The start of a map file means the map as a whole. Any other location needs the text view.
        if (tab.orElse(null) instanceof AssetTab && !place.equals(TextRange.of(place.file(), 1))) {
            tabs.switchText();
        }
        tab.flatMap(opened -> tabs.active(TextTab.class)).ifPresent(text -> text.reveal(place));
    }

    /** Like {@link #reveal}, but uses the other group if the file is in front only there. */
    void revealInEitherGroup(TextRange place) {
        context.host().show(PanelId.EDITOR);
        tabs.findInFront(place.file()).ifPresentOrElse(text -> text.reveal(place), () -> reveal(place));
    }

    void back() {
        history.back(here()).ifPresent(this::show);
    }

    void forward() {
        history.forward(here()).ifPresent(this::show);
    }

    void pickFile() {
        Stream<Path> library = context.workspace().builds().latest().stream()
                .flatMap(build -> build.symbols().entries().stream())
                .map(entry -> entry.definition().file())
                .filter(SourceFile::isLibrary)
                .map(SourceFile::path)
                .distinct()
                .sorted();
        QuickPickPopup.show(
                context.host().window(),
                "Go to file",
                Stream.concat(context.workspace().files().stream(), library).toList(),
                file -> new RowContent(
                        EditorTab.icon(file), context.nameOf(file), file.isAbsolute() ? "" : "standard library"),
                this::open);
    }

    void pickSymbol() {
        // Do not wait for a new build: keys typed meanwhile would go into the source.
        List<OutlineEntry> symbols = context.language().symbols();
        QuickPickPopup.show(
                context.host().window(), "Go to symbol", symbols, this::row, symbol -> goTo(symbol.place()));
    }

    private RowContent row(OutlineEntry symbol) {
        TextRange place = symbol.place();
        String where = context.nameOf(place.file()) + ":" + place.line();
        return new RowContent(Icons.of(symbol.kind()), symbol.name(), symbol.detail() + "    " + where);
    }

    void pickLine(TextTab tab) {
        QuickPickPopup.search(
                context.host().window(),
                "Go to line, or line:column (1 to " + tab.area().getLineCount() + ")",
                typed -> {
                    Matcher numbers = LINE_AND_COLUMN.matcher(typed.strip());
                    if (!numbers.matches()) {
                        return typed.isBlank() ? List.of(tab.caret()) : List.of();
                    }
                    int column = numbers.group(2) == null ? 1 : Integer.parseInt(numbers.group(2));
                    return List.of(tab.area()
                            .positions()
                            .placeOf(tab.area().positions().offsetOf(Integer.parseInt(numbers.group(1)), column)));
                },
                (TextRange place) -> new RowContent(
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
