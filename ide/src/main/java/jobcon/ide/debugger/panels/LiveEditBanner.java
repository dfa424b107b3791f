package jobcon.ide.debugger.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.DebugSession;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.edit.LiveEditStatus;

/**
 * A banner that shows the progress of a live edit's replay, and then where it diverged. Minor messages go to the status
 * bar.
 */
@SuppressWarnings("serial")
final class LiveEditBanner extends JPanel {
    private final IdeServices host;
    private final Runnable toggled;
    private final JTextArea message = Widgets.paragraph("editMessage");
    private final JProgressBar progress = new JProgressBar();
    private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 0, 0));
    private final JButton goThere;
    private final JButton close;
    private Moment place = Moment.POWER_ON;

    /** @param toggled called after the banner is shown or hidden */
    LiveEditBanner(IdeServices host, DebugModel model, DebugSession session, Runnable toggled) {
        super(new BorderLayout());
        this.host = host;
        this.toggled = toggled;
        putClientProperty(FlatClientProperties.STYLE, "background: mix($Hue.blue, $Hue.paper, 14%)");
        setBorder(Widgets.padding(4, 8, 2, 4));
        message.putClientProperty(FlatClientProperties.STYLE, "font: -1");
        message.setBorder(Widgets.padding(0, 0, 2, 0));
        goThere = button("goToDifference", Icons.BACK, "Go there", () -> model.goTo(place));
        button(
                "startAfresh",
                Icons.RESTART,
                "Start afresh",
                () -> host.commands().perform(MenuCommand.RESTART));
        close = button("closeEditNews", Icons.CLOSE, "Close", () -> setShown(false));
        buttons.setOpaque(false);
        JPanel below = new JPanel(new BorderLayout());
        below.setOpaque(false);
        below.add(progress, BorderLayout.NORTH);
        below.add(buttons, BorderLayout.CENTER);
        add(message, BorderLayout.CENTER);
        add(below, BorderLayout.SOUTH);
        setVisible(false);
        session.onEditNews(this::tell);
    }

    private JButton button(String name, Icons icon, String text, Runnable work) {
        JButton button = ToolStrip.button(name, icon, text, work);
        button.setText(text);
        button.setToolTipText(null);
        buttons.add(button);
        return button;
    }

    private void setShown(boolean shown) {
        setVisible(shown);
        toggled.run();
    }

    private void tell(LiveEditStatus news) {
        message.setText(news.text());
        progress.setVisible(news instanceof LiveEditStatus.Replaying);
        close.setVisible(!progress.isVisible());
        goThere.setVisible(news instanceof LiveEditStatus.Replayed);
        if (news instanceof LiveEditStatus.Replaying replaying) {
            progress.setMaximum(replaying.frames());
            progress.setValue(replaying.frame());
        } else if (news instanceof LiveEditStatus.Replayed replayed) {
            place = replayed.place();
        }
        setShown(news.isPersistent());
        if (news.isPersistent()) {
            // The notice about the previous edit would contradict the banner.
            host.notice("");
        } else if (!news.text().isEmpty()) {
            host.notice(news.text());
        }
    }
}
