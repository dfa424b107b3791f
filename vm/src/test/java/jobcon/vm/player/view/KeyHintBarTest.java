package jobcon.vm.player.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import jobcon.assembler.Assembler;
import jobcon.spec.file.UserFolders;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.session.WallClock;
import org.junit.jupiter.api.Test;

class KeyHintBarTest {
    private static final int WIDE = 2000;

    @Test
    void aGameThatNamesNoControlGetsTheUsualHints() {
        KeyHintBar hints = hintsFor("");
        assertThat(shownAt(hints, 1)).containsExactly("Enter Start", "Z C Fire");
        assertThat(shownAt(hints, WIDE)).containsExactly("5 Coin", "Enter Start", "← ↑ ↓ → Move", "Z C Fire", "X B");
    }

    @Test
    void onlyTheNamedControlsAreShown() {
        KeyHintBar hints = hintsFor("""
                .control PAD_RIGHT | PAD_LEFT, "run"
                .control PAD_A, "<html>jump", player = both
                .control PAD_LEFT | PAD_RIGHT, "run", player = 2
                .control COIN | PAD_START, "play"
                """);
        assertThat(shownAt(hints, WIDE))
                .containsExactly("← → Run", "Z / G <html>jump", "J L Run (player 2)", "Enter 5 Play");
        assertThat(shownAt(hintsFor(".control none\n"), WIDE)).isEmpty();
    }

    @Test
    void manyControlsTakeMoreRowsAndThoseThatDoNotFitAreCounted() {
        KeyHintBar hints = hintsFor(IntStream.range(0, 12)
                .mapToObj(number -> ".control PAD_A, \"act " + number + "\"\n")
                .collect(Collectors.joining()));
        assertThat(hints.getPreferredSize().height).isGreaterThan(hintsFor("").getPreferredSize().height);
        assertThat(shownAt(hints, WIDE)).hasSize(12);

        List<String> few = shownAt(hints, 150);
        assertThat(few).startsWith("Z Act 0").endsWith("and " + (13 - few.size()) + " more");
    }

    private static KeyHintBar hintsFor(String lines) {
        Path unread = Path.of("unread");
        PlayerControls controls = new PlayerControls(
                new UserFolders(unread, unread), WallClock.SYSTEM, Runnable::run, notice -> {}, (heading, text) -> {});
        controls.takeLabelsFrom(Assembler.assemble(lines + ".main\n@frame: wait\njmp @frame\n.end\n")
                .orThrow());
        // Behind the news of the change, which would otherwise rebuild the hints while they are being read.
        return CompletableFuture.supplyAsync(() -> new KeyHintBar(controls), SwingUtilities::invokeLater)
                .join();
    }

    private static List<String> shownAt(KeyHintBar hints, int width) {
        hints.setSize(width, hints.getPreferredSize().height);
        hints.doLayout();
        return Stream.of(hints.getComponents())
                .filter(Component::isVisible)
                .map(KeyHintBarTest::textOf)
                .toList();
    }

    private static String textOf(Component part) {
        return part instanceof JLabel label
                ? label.getText()
                : Stream.of(((Container) part).getComponents())
                        .filter(JLabel.class::isInstance)
                        .map(KeyHintBarTest::textOf)
                        .collect(Collectors.joining(" "));
    }
}
