package jobcon.vm.player;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.edit.LiveEditStatus;

/** The messages shown over the game: reports that stay until they are closed, and one-line labels. */
final class OverlayMessages {
    private final ReportOverlay fault = new ReportOverlay("fault", "Actions.Red");
    private final ReportOverlay buildError = new ReportOverlay("build", "Actions.Red");
    private final ReportOverlay problem = new ReportOverlay("problem", "Actions.Yellow");
    private final ReportOverlay difference = new ReportOverlay("difference", "Actions.Blue");
    private final OverlayLabel progress = new OverlayLabel("progress");
    private final OverlayLabel otherBuild = new OverlayLabel("otherBuild");
    private final OverlayLabel notice = new OverlayLabel("notice");
    private final OverlayLabel padNotice = new OverlayLabel("padNotice");
    private Moment firstDifference = Moment.POWER_ON;

    /** The callbacks perform the actions of the reports' buttons. */
    OverlayMessages(Consumer<PlayerCommand> perform, Consumer<Moment> goTo, boolean rewinds) {
        JButton save = new JButton(PlayerCommand.SAVE_INPUT.label());
        save.setName("saveInput");
        save.setToolTipText("jobcon GAME --input FILE replays it in the debugger, up to this fault");
        save.setFocusable(false);
        save.addActionListener(event -> perform.accept(PlayerCommand.SAVE_INPUT));
        fault.addButton("Reset", () -> perform.accept(PlayerCommand.RESET));
        fault.addFooter(rewinds ? RewindKeyListener.HINT + "." : "The debugger can step back.")
                .add(save, BorderLayout.LINE_END);
        difference.addButton("Go there", () -> goTo.accept(firstDifference));
    }

    /** In top-to-bottom order. */
    List<ReportOverlay> reports() {
        return List.of(fault, buildError, problem, difference);
    }

    /** In bottom-to-top order. */
    List<OverlayLabel> labels() {
        return List.of(otherBuild, progress, notice, padNotice);
    }

    /** The lowest visible report. */
    Optional<ReportOverlay> lastOpen() {
        return reports().stream().filter(ReportOverlay::isVisible).reduce((upper, lower) -> lower);
    }

    void showEditNews(LiveEditStatus news) {
        progress.showText(news instanceof LiveEditStatus.Replaying ? news.text() : "");
        difference.setVisible(false);
        if (!news.isPersistent()) {
            if (!news.text().isEmpty()) {
                showNotice(news.text());
            }
        } else if (news instanceof LiveEditStatus.Replayed replayed) {
            firstDifference = replayed.place();
            difference.showReport(
                    "The run has changed", news.text() + "\n" + PlayerCommand.AFRESH.keyText() + " starts afresh.");
        } else if (news instanceof LiveEditStatus.TooLong) {
            showProblem("The edit is not in the game", news.text());
        }
    }

    /** Shows a label while a quick save's own build runs, and clears the status of any pending live edit. */
    void showOtherBuild(boolean running) {
        showEditNews(new LiveEditStatus.Withdrawn());
        hideNotice();
        otherBuild.showText(running ? "Running another build  ·  F8 returns to the current one" : "");
    }

    void showFault(Optional<String> report) {
        report.ifPresentOrElse(text -> fault.showReport("The game has stopped", text), () -> fault.setVisible(false));
    }

    void showBuildError(String text) {
        buildError.showReport("The new build failed", text);
    }

    void hideBuildError() {
        buildError.setVisible(false);
    }

    void showProblem(String heading, String text) {
        problem.showReport(heading, text);
    }

    void hideProblem() {
        problem.setVisible(false);
    }

    void showNotice(String text) {
        notice.showBriefly(text);
    }

    void hideNotice() {
        notice.showText("");
    }

    /** Has its own label, because a sound notice may appear at the same time, at start-up. */
    void showPadNotice(String text) {
        padNotice.showBriefly(text);
    }

    void dispose() {
        notice.showText("");
        padNotice.showText("");
    }
}
