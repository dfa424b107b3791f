package jobcon.ide.editor;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.text.JTextComponent;
import jobcon.ide.kit.Hue;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.RowView;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.language.Completions;
import jobcon.ide.workspace.language.Completions.Choice;
import jobcon.ide.workspace.language.Language;
import org.fife.ui.autocomplete.AutoCompletion;
import org.fife.ui.autocomplete.BasicCompletion;
import org.fife.ui.autocomplete.Completion;
import org.fife.ui.autocomplete.CompletionProviderBase;
import org.fife.ui.autocomplete.ParameterizedCompletion;

/** The completion popup of one text area. It opens as a word is typed, or when asked. */
final class Completer extends CompletionProviderBase {
    private static final int DELAY_MILLIS = 120;
    private static final int MOST_CHOICES = 200;

    private final CodeArea area;
    private final Supplier<Language> language;
    private final AutoCompletion popup = new AutoCompletion(this);
    private boolean asked;

    Completer(CodeArea area, Supplier<Language> language) {
        this.area = area;
        this.language = language;
        RowView view = new RowView(true);
        popup.setListCellRenderer((list, value, index, selected, focused) -> {
            view.setBackground((selected ? Hue.SELECTION : Hue.PAPER).color());
            view.setBorder(Widgets.padding(2, 6, 2, 6));
            list.setBackground(Hue.PAPER.color());
            Choice choice = ((Offer) value).choice;
            view.show(new Row(icon(choice.kind()), choice.text(), choice.detail()));
            // Lets a long detail be cut short rather than scroll the list sideways.
            view.setPreferredSize(null);
            view.setPreferredSize(new Dimension(1, view.getPreferredSize().height));
            return view;
        });
        popup.setAutoActivationEnabled(true);
        popup.setAutoActivationDelay(DELAY_MILLIS);
        popup.setAutoCompleteSingleChoices(false);
        popup.setShowDescWindow(true);
        popup.addAutoCompletionListener(event -> asked &= popup.isPopupVisible());
        popup.install(area);
        Keys.yieldToCommands(area.getInputMap());
        restyle();
    }

    void restyle() {
        popup.setChoicesWindowSize(Theme.scale(380), Theme.scale(210));
        popup.setDescriptionWindowSize(Theme.scale(380), Theme.scale(210));
    }

    void open() {
        asked = true;
        popup.doCompletion();
        asked = popup.isPopupVisible();
    }

    void close() {
        popup.uninstall();
    }

    private Completions completions() {
        return language.get().complete(area.source(), area.getCaretPosition());
    }

    @Override
    public boolean isAutoActivateOkay(JTextComponent component) {
        return EventQueue.getCurrentEvent() instanceof KeyEvent key
                && key.getID() == KeyEvent.KEY_TYPED
                && (Character.isLetter(key.getKeyChar()) || "_.@ ".indexOf(key.getKeyChar()) >= 0);
    }

    @Override
    public String getAlreadyEnteredText(JTextComponent component) {
        return area.text().substring(completions().start(), area.getCaretPosition());
    }

    /** Keeps the language's order, which the base class would sort away. */
    @Override
    public List<Completion> getCompletions(JTextComponent component) {
        return getCompletionsImpl(component);
    }

    @Override
    protected List<Completion> getCompletionsImpl(JTextComponent component) {
        Completions found = completions();
        String typed = area.text().substring(found.start(), area.getCaretPosition());
        return area.isEditable() && area.isShowing() && (asked || worthOffering(found.choices(), typed))
                ? found.choices().stream()
                        .limit(MOST_CHOICES)
                        .<Completion>map(Offer::new)
                        .toList()
                : List.of();
    }

    /** Unasked, the popup must not take the Enter that ends a line, nor open at every space. */
    private boolean worthOffering(List<Choice> choices, String typed) {
        if (!typed.isEmpty()) {
            return choices.stream()
                    .noneMatch(choice -> choice.text().equalsIgnoreCase(typed)
                            && (choice.text().equals(typed)
                                    || choice.kind() == Completions.Kind.INSTRUCTION
                                    || choice.kind() == Completions.Kind.REGISTER));
        }
        return area.text().startsWith(".", area.getCaretPosition() - 1)
                || !choices.isEmpty() && choices.stream().allMatch(choice -> choice.kind() == Completions.Kind.JOB);
    }

    @Override
    public List<Completion> getCompletionsAt(JTextComponent component, Point point) {
        return List.of();
    }

    @Override
    public List<ParameterizedCompletion> getParameterizedCompletions(JTextComponent component) {
        return List.of();
    }

    private static Icon icon(Completions.Kind kind) {
        return switch (kind) {
            case INSTRUCTION -> Icons.FORWARD;
            case MACRO, DIRECTIVE, KEYWORD -> Icons.MACRO;
            case REGISTER, VARIABLE, FIELD -> Icons.VARIABLE;
            case CONSTANT -> Icons.CONSTANT;
            case TYPE -> Icons.STRUCT;
            case LABEL -> Icons.LABEL;
            case PROC, FUNCTION -> Icons.PROC;
            case JOB -> Icons.JOB;
            case ASSET -> Icons.PICTURE;
            case FILE -> Icons.FILE;
        };
    }

    private final class Offer extends BasicCompletion {
        private final Choice choice;

        Offer(Choice choice) {
            super(Completer.this, choice.text());
            this.choice = choice;
        }

        @Override
        public String getSummary() {
            return Tips.html(List.of(Tips.of(choice.help().get())));
        }
    }
}
