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
    OverlayMessages(Consumer<PlayerCommand> perform, Consumer<Moment> goTo) {
        JButton save = new JButton(PlayerCommand.SAVE_INPUT.label());
        save.setName("saveInput");
        save.setToolTipText("jobcon GAME --input FILE replays it in the debugger, up to this fault");
        save.setFocusable(false);
        save.addActionListener(event -> perform.accept(PlayerCommand.SAVE_INPUT));
        fault.card().addButton("Reset", () -> perform.accept(PlayerCommand.RESET));
        fault.card().addFooter(RewindKeyListener.HINT + ".").add(save, BorderLayout.LINE_END);
        difference.card().addButton("Go there", () -> goTo.accept(firstDifference));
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
    Optional<OverlayPanel> lastOpen() {
        return reports().stream()
                .map(ReportOverlay::card)
                .filter(OverlayPanel::isVisible)
                .reduce((upper, lower) -> lower);
    }

    void showEditNews(LiveEditStatus news) {
        progress.showText(news instanceof LiveEditStatus.Replaying ? news.text() : "");
        difference.hide();
        if (!news.isPersistent()) {
            if (!news.text().isEmpty()) {
                showNotice(news.text());
            }
        } else if (news instanceof LiveEditStatus.Replayed replayed) {
            firstDifference = replayed.place();
            difference.show("The run has changed", news.text() + "\nF8 starts afresh.");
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
        notice.showBriefly(text);
    }

    void hideNotice() {
        notice.showText("");
    }

    /** Has its own label, because a sound notice may appear at the same time, at start-up. */
    void showPadNotice(String text) {
        padNotice.showBriefly(text);
    }

    /** Stops the labels' timers. */
    void dispose() {
        notice.showText("");
        padNotice.showText("");
    }
}
