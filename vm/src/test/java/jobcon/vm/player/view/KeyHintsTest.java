package jobcon.vm.player.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import jobcon.vm.player.keys.KeyMap;
import org.junit.jupiter.api.Test;

class KeyHintsTest {
    private final KeyHints hints = new KeyHints(KeyMap.DEFAULT);

    @Test
    void aNarrowLineLeavesOutWholeHintsUntilItWidens() {
        int whole = hints.getPreferredSize().width;

        assertThat(shownAt(whole - 1)).containsExactly("Coin", "Start", "Move", "Fire");
        assertThat(shownAt(1)).containsExactly("Start", "Fire");
        assertThat(shownAt(whole)).containsExactly("Coin", "Start", "Move", "Fire", "B");
    }

    private List<String> shownAt(int width) {
        hints.setSize(width, hints.getPreferredSize().height);
        hints.doLayout();
        return Stream.of(hints.getComponents())
                .filter(Component::isVisible)
                .map(Component::getName)
                .toList();
    }
}
