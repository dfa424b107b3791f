package jobcon.ide.shell.welcome;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.Objects;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.manual.MarkdownView;
import jobcon.ide.service.samples.BundledSamples;
import jobcon.ide.shell.project.ProjectCommands;
import jobcon.ide.shell.welcome.TutorialPages.Chapter;
import org.jspecify.annotations.Nullable;

/** The Tutorial panel, which shows one step at a time, independently of the open project. */
public final class TutorialPanel extends JPanel {
    private static final int GAP = 4;
    private static final int ROWS = 14;

    private final IdeServices host;
    private final ProjectCommands projects;
    private final TutorialProjectTracker tracker;
    private final MarkdownView view;
    private final JComboBox<Chapter> chapters = new JComboBox<>();
    private final JButton previous = Widgets.toolButton(Icons.BACK, "Previous step", () -> turn(-1));
    private final JButton next = Widgets.toolButton(Icons.FORWARD, "Next step", () -> turn(1));
    private final JButton run = new JButton("Run this step", Icons.RUN);
    private @Nullable TutorialPages tutorial;

    public TutorialPanel(IdeServices host, ProjectCommands projects) {
        super(new BorderLayout());
        this.host = host;
        this.projects = projects;
        tracker = new TutorialProjectTracker(host, projects);
        view = new MarkdownView(host, "tutorial", this::follow);
        JPanel top = new JPanel(new GridLayout(0, 1, 0, Theme.scale(GAP)));
        top.setBorder(Widgets.padding(GAP, GAP, GAP, GAP));
        top.add(navigationRow());
        top.add(actions());
        add(top, BorderLayout.NORTH);
        add(view);
        addHierarchyListener(event -> {
            if (isShowing() && tutorial == null) {
                load();
            }
        });
    }

    private JComponent navigationRow() {
        chapters.setName("tutorial.steps");
        chapters.getAccessibleContext().setAccessibleName("Step");
        chapters.setMaximumRowCount(ROWS);
        chapters.addActionListener(event -> chapterChanged());
        previous.setName("tutorial.previous");
        next.setName("tutorial.next");
        JPanel row = new JPanel(new BorderLayout(Theme.scale(GAP), 0));
        row.add(previous, BorderLayout.WEST);
        row.add(chapters);
        row.add(next, BorderLayout.EAST);
        return row;
    }

    private JComponent actions() {
        run.setName("tutorial.run");
        run.setToolTipText("Runs a copy of your own, which keeps your edits");
        run.addActionListener(event -> {
            tracker.rememberProject();
            projects.playSample(shown().folder());
        });
        JButton along = new JButton("Type along…", Icons.EDIT);
        along.setName("tutorial.along");
        along.setToolTipText("Build the game in a project of your own");
        along.addActionListener(event -> tracker.menu(shown()).show(along, 0, along.getHeight()));
        JPanel row = new JPanel(new GridLayout(1, 0, Theme.scale(GAP), 0));
        row.add(run);
        row.add(along);
        return row;
    }

    private void load() {
        TutorialPages loaded = TutorialPages.of(BundledSamples.load());
        tutorial = loaded;
        chapters.setModel(new DefaultComboBoxModel<>(loaded.chapters().toArray(Chapter[]::new)));
        chapters.setSelectedItem(host.workspace()
                .settings()
                .tutorialPage()
                .flatMap(loaded::chapter)
                .orElse(shown()));
    }

    private Chapter shown() {
        return chapters.getItemAt(chapters.getSelectedIndex());
    }

    private void turn(int by) {
        chapters.setSelectedIndex(chapters.getSelectedIndex() + by);
    }

    private void chapterChanged() {
        previous.setEnabled(chapters.getSelectedIndex() > 0);
        next.setEnabled(chapters.getSelectedIndex() < chapters.getItemCount() - 1);
        run.setEnabled(shown().isStep());
        host.workspace().settings().setTutorialPage(shown().folder());
        view.show(shown().page(), "");
    }

    private void follow(String link) {
        TutorialPages.Target target = Objects.requireNonNull(tutorial).follow(shown(), link);
        if (target instanceof TutorialPages.ToChapter to) {
            chapters.setSelectedItem(to.chapter());
            view.show(to.chapter().page(), to.anchor());
        } else if (target instanceof TutorialPages.ToFile to) {
            tracker.rememberProject();
            projects.openInSample(to.step().folder(), to.name());
        } else if (target instanceof TutorialPages.ToManual to) {
            host.showManual(to.target());
        } else if (target instanceof TutorialPages.Outside outside) {
            host.notice("That link leads outside the tutorial, to " + outside.place());
        }
    }
}
