package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A page that runs on the browser's own clock and keyboard ends in the JVM's state. It passes in every engine. */
class WebLivePlayTest extends InBrowser {
    private static final Cartridge WITNESS =
            Play.file(Path.of("src/test/resources/web/witness.asm")).machine().cartridge();

    @Test
    void keysPlayAlikeAndSavedDataOutlivesAReload() throws FileException {
        browser.open(WITNESS);
        Machine first = playAndCompare(ImmutableBytes.EMPTY);

        browser.load(browser.driver().navigate()::refresh);
        playAndCompare(first.savedData());
    }

    /** Holds Right for some frames, and then gives the JVM the input that the page's machine got. */
    private static Machine playAndCompare(ImmutableBytes savedData) {
        browser.run("""
                const machine = Jobcon.player.machine;
                const runFrame = machine.runFrame.bind(machine);
                window.pads = Array(machine.frame()).fill(0);
                machine.runFrame = (pad, ...others) => {
                  pads.push(pad);
                  return runFrame(pad, ...others);
                };
                """);
        new Actions(browser.driver()).keyDown(Keys.ARROW_RIGHT).perform();
        browser.await("pads.filter(pad => pad).length >= 10");
        new Actions(browser.driver()).keyUp(Keys.ARROW_RIGHT).perform();
        browser.await("pads.at(-1) === 0");
        browser.run("Jobcon.player.setPaused(true)");

        List<Integer> pads = ((List<?>) browser.run("return pads"))
                .stream().map(pad -> ((Number) pad).intValue()).toList();
        Machine machine = new Machine(WITNESS, savedData);
        pads.forEach(pad -> machine.runFrame(new FrameInput(pad, 0, false, 0, false)));

        assertThat(pads).containsOnly(0, ConsoleButton.RIGHT.bit());
        assertThat(browser.run("return Jobcon.player.machine.stateHash()")).isEqualTo((long) machine.stateHash());
        assertThat(browser.run("""
                const canvas = document.querySelector("canvas");
                return canvas.clientWidth >= 256 && document.getElementById("fault").hidden;
                """))
                .as("the picture shows, with no report over it")
                .isEqualTo(true);
        return machine;
    }
}
