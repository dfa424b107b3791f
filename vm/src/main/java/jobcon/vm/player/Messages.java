package jobcon.vm.player;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import jobcon.vm.history.Moment;
import jobcon.vm.history.edit.EditNews;

/** The messages shown over the game: reports that stay until they are closed, and one-line labels. */
final class Messages {
    private final ReportCard fault = new ReportCard("fault", "Actions.Red");
    private final ReportCard buildError = new ReportCard("build", "Actions.Red");
    private final ReportCard problem = new ReportCard("problem", "Actions.Yellow");
    private final ReportCard difference = new ReportCard("difference", "Actions.Blue");
    private final Badge progress = new Badge("progress");
    private final Badge otherBuild = new Badge("otherBuild");
    private final Badge notice = new Badge("notice");
    private final Badge padNotice = new Badge("padNotice");
    private Moment firstDifference = Moment.POWER_ON;

    /** The callbacks perform the actions of the reports' buttons. */
    Messages(Consumer<Command> perform, Consumer<Moment> goTo) {
        JButton save = new JButton(Command.SAVE_INPUT.label());
        save.setName("saveInput");
        save.setToolTipText("jobcon GAME --input FILE replays it in the debugger, up to this fault");
        save.setFocusable(false);
        save.addActionListener(event -> perform.accept(Command.SAVE_INPUT));
        fault.card().addButton("Reset", () -> perform.accept(Command.RESET));
        fault.card().addFooter(RewindKey.HINT + ".").add(save, BorderLayout.LINE_END);
        difference.card().addButton("Go there", () -> goTo.accept(firstDifference));
    }

    /** In top-to-bottom order. */
    List<ReportCard> reports() {
        return List.of(fault, buildError, problem, difference);
    }

    /** In bottom-to-top order. */
    List<Badge> badges() {
        return List.of(otherBuild, progress, notice, padNotice);
    }

    /** The lowest visible report. */
    Optional<Card> lastOpen() {
        return reports().stream().map(ReportCard::card).filter(Card::isVisible).reduce((upper, lower) -> lower);
    }

    void showEditNews(EditNews news) {
        progress.hold(news instanceof EditNews.Replaying ? news.text() : "");
        difference.hide();
        if (!news.lasts()) {
            if (!news.text().isEmpty()) {
                showNotice(news.text());
            }
        } else if (news instanceof EditNews.Replayed replayed) {
            firstDifference = replayed.place();
            difference.show("The run has changed", news.text() + "\nF8 starts afresh.");
        } else if (news instanceof EditNews.TooLong) {
            showProblem("The edit is not in the game", news.text());
        }
    }

    /** Shows a label while a quick save's own build runs, and clears the status of any pending live edit. */
    void showOtherBuild(boolean running) {
        showEditNews(new EditNews.Withdrawn());
        hideNotice();
        otherBuild.hold(running ? "Running another build  ·  F8 returns to the current one" : "");
    }

    void showFault(Optional<String> report) {
        report.ifPresentOrElse(text -> fault.show("The game has stopped", text), fault::hide);
    }

    void showBuildError(String text) {
        buildError.show("The new build failed", text);
    }

    void hideBuildError() {
        buildError.hide();
    }

    void showProblem(String heading, String text) {
        problem.show(heading, text);
    }

    void hideProblem() {
        problem.hide();
    }

    void showNotice(String text) {
        notice.flash(text);
    }

    void hideNotice() {
        notice.hold("");
    }

    /** Has its own label, because a sound notice may appear at the same time, at start-up. */
    void showPadNotice(String text) {
        padNotice.flash(text);
    }

    /** Stops the badges' timers. */
    void dispose() {
        notice.hold("");
        padNotice.hold("");
    }
}
