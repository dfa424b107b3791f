package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.awt.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JEditorPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import javax.swing.event.HyperlinkEvent;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.Element;
import javax.swing.text.html.HTMLDocument;
import javax.swing.text.html.HTMLEditorKit;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Hue;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Picker;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;

/** Shows the manual, with a way back and a search of its headings. */
final class ManualPanel extends JPanel {
    private static final String STYLE = """
            body { color: $TEXT; font-family: '$sans'; font-size: $size; margin: $1 $4 $4 $4 }
            h1 { font-size: $h1; margin: $2 0 $1 0 }
            h2 { font-size: $h2; margin: $4 0 $1 0 }
            h3 { font-size: $size; margin: $3 0 $1 0 }
            p, ul, ol, table { margin-top: $1; margin-bottom: $1 }
            ul, ol { margin-left-ltr: $4 }
            li { margin-bottom: $1 }
            a { color: $LINK; text-decoration: none }
            code { color: $TEAL; font-family: '$mono'; font-size: $code }
            a code { color: $LINK }
            .code { background: $CARD; font-family: '$mono'; font-size: $code; padding: $2; margin: $1 0 $1 0 }
            th { background: $CARD; text-align: left }
            th, td { padding: $1 $2 $1 $2; vertical-align: top; border-bottom: 1px solid $BORDER }
            """;
    private static final int SPACE = 4;

    private record Visit(String page, Point scrolled) {}

    private record Topic(Manual.Page page, Manual.Section section) {}

    private final Host host;
    private final JEditorPane text = new JEditorPane() {
        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }
    };
    private final JScrollPane scroll = Widgets.scroll(text);
    private final Deque<Visit> history = new ArrayDeque<>();
    private final JButton back = Widgets.toolButton(Icons.BACK, "Back", this::goBack);
    private String shown = "";

    ManualPanel(Host host) {
        super(new BorderLayout());
        this.host = host;
        text.setName("manual");
        text.setEditable(false);
        text.setEditorKit(new HTMLEditorKit());
        text.putClientProperty(JEditorPane.W3C_LENGTH_UNITS, true);
        ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        text.putClientProperty("FlatLaf.style", "inactiveBackground: $Hue.paper");
        text.addHyperlinkListener(event -> {
            if (event.getEventType() == HyperlinkEvent.EventType.ACTIVATED) {
                open(event.getDescription());
            }
        });
        add(tools(), BorderLayout.NORTH);
        add(scroll);
        addHierarchyListener(event -> {
            if (isShowing() && shown.isEmpty()) {
                open(Manual.CONTENTS);
            }
        });
        host.onRestyle(() -> Manual.page(shown).ifPresent(this::load));
    }

    /** Takes a link as the manual writes them. */
    void open(String target) {
        int hash = target.indexOf('#');
        String name = hash < 0 ? target : target.substring(0, hash);
        Optional<Manual.Page> page = Manual.page(name.isEmpty() ? shown : name);
        if (page.isEmpty()) {
            host.notice("That link leads outside the manual, to " + target.replace("../", ""));
            return;
        }
        if (!shown.isEmpty()) {
            history.push(new Visit(shown, scroll.getViewport().getViewPosition()));
        }
        load(page.get());
        SwingUtilities.invokeLater(() -> scrollTo(hash < 0 ? "" : target.substring(hash + 1)));
    }

    private JToolBar tools() {
        JToolBar tools = new JToolBar();
        JButton contents = Widgets.toolButton(Icons.BOOK, "Contents", () -> open(Manual.CONTENTS));
        JButton search = Widgets.toolButton(Icons.SEARCH, "Find a topic", this::pickTopic);
        contents.setText("Contents");
        search.setText("Find a topic");
        back.setName("manual.back");
        tools.add(back);
        tools.add(contents);
        tools.add(search);
        return tools;
    }

    private void pickTopic() {
        List<Topic> topics = Manual.pages().stream()
                .flatMap(page -> page.sections().stream().map(section -> new Topic(page, section)))
                .toList();
        Picker.show(
                host.window(),
                "Type a topic of the manual",
                topics,
                topic -> new Row(null, topic.section().title(), topic.page().title()),
                topic -> open(topic.page().name() + "#" + topic.section().anchor()));
    }

    private void goBack() {
        Visit visit = history.pop();
        Manual.page(visit.page()).ifPresent(this::load);
        SwingUtilities.invokeLater(() -> scroll.getViewport().setViewPosition(visit.scrolled()));
    }

    private void load(Manual.Page page) {
        shown = page.name();
        back.setEnabled(!history.isEmpty());
        HTMLDocument document = (HTMLDocument) text.getEditorKit().createDefaultDocument();
        document.setBase(page.address());
        text.setDocument(document);
        text.setText("<html><head><style>" + style() + "</style></head><body>" + page.html() + "</body></html>");
    }

    private void scrollTo(String anchor) {
        host.window().validate();
        Element heading = ((HTMLDocument) text.getDocument()).getElement(anchor);
        try {
            var place = heading == null ? null : text.modelToView2D(heading.getStartOffset());
            scroll.getVerticalScrollBar().setValue(place == null ? 0 : (int) place.getY() - Theme.scale(SPACE));
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String style() {
        int size = Fonts.text().getSize();
        String style = STYLE.replace("$sans", Fonts.text().getFamily())
                .replace("$mono", Fonts.mono().getFamily())
                .replace("$size", size + "px")
                .replace("$code", size * 12 / 13 + "px")
                .replace("$h1", size * 7 / 4 + "px")
                .replace("$h2", size * 4 / 3 + "px");
        for (int steps = 1; steps <= 4; steps++) {
            style = style.replace("$" + steps, Theme.scale(steps * SPACE) + "px");
        }
        for (Hue hue : List.of(Hue.TEXT, Hue.LINK, Hue.TEAL, Hue.CARD, Hue.BORDER)) {
            style = style.replace("$" + hue.name(), hue.css());
        }
        return style;
    }
}
