package jobcon.ide.manual;

import java.awt.BorderLayout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JToolBar;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.QuickPickPopup;
import jobcon.ide.kit.widget.RowContent;
import jobcon.ide.kit.widget.Widgets;

/** The Manual panel, with a Back button and a search of the headings. */
public final class ManualPanel extends JPanel {
    private record Visit(String page, double position) {}

    private record Topic(MarkdownPage page, MarkdownPage.Section section) {}

    private final IdeServices host;
    private final MarkdownView view;
    private final Deque<Visit> history = new ArrayDeque<>();
    private final JButton back = Widgets.toolButton(Icons.BACK, "Back", this::goBack);
    private String shown = "";

    public ManualPanel(IdeServices host) {
        super(new BorderLayout());
        this.host = host;
        view = new MarkdownView(host, "manual", this::open);
        add(tools(), BorderLayout.NORTH);
        add(view);
        addHierarchyListener(event -> {
            if (isShowing() && shown.isEmpty()) {
                open(Manual.CONTENTS);
            }
        });
    }

    /** Opens a link in the manual's own form, such as {@code jobs.md#switching}. */
    public void open(String target) {
        int hash = target.indexOf('#');
        String name = hash < 0 ? target : target.substring(0, hash);
        Optional<MarkdownPage> page = Manual.page(name.isEmpty() ? shown : name);
        if (page.isEmpty()) {
            host.notice("That link leads outside the manual, to " + target.replace("../", ""));
            return;
        }
        if (!shown.isEmpty()) {
            history.push(new Visit(shown, view.position()));
        }
        arriveAt(page.get().name());
        view.show(page.get(), hash < 0 ? "" : target.substring(hash + 1));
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
        QuickPickPopup.show(
                host.window(),
                "Type a topic of the manual",
                topics,
                topic -> new RowContent(
                        null, topic.section().title(), topic.page().title()),
                topic -> open(topic.page().name() + "#" + topic.section().anchor()));
    }

    private void goBack() {
        Visit visit = history.pop();
        arriveAt(visit.page());
        view.show(Manual.page(shown).orElseThrow(), visit.position());
    }

    private void arriveAt(String page) {
        shown = page;
        back.setEnabled(!history.isEmpty());
    }
}
