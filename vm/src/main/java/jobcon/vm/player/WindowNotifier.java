package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Shows messages over the game, and copies errors to {@code reports}. */
record WindowNotifier(Supplier<OverlayMessages> messages, Consumer<String> reports) implements Notifier {
    @Override
    public void notice(String text) {
        invokeLater(() -> messages.get().showNotice(text));
    }

    @Override
    public void gamepadNotice(String text) {
        invokeLater(() -> messages.get().showPadNotice(text));
    }

    @Override
    public void error(String heading, String text) {
        reports.accept(text.stripTrailing());
        invokeLater(() -> messages.get().showProblem(heading, text));
    }
}
