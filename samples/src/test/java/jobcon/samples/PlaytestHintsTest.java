package jobcon.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.dis.Disassembler;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.cart.FormatException;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.HintReader;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;

/** {@code .progress} and {@code .position}, from the source to the running machine. */
class PlaytestHintsTest {
    private static final String GAME = """
            .var level: byte
            .var depth: signed word
            .var rooms: byte[4]
                    .progress [level], [depth]
                    .progress [rooms+[level]] * 2, [hero.keys], 6 / [level]
            .main
                    mov     [level], 2
                    mov     [depth], -300
                    mov     [rooms+2], 21
                    spawn   stone
                    spawn   hero
                    loop
                        dispatch
                        wait
                    end
            .end
            .job stone, sprite
                    loop
                        yield
                    end
            .end
            .job hero, sprite, sprites = 2
            .var lives: byte
            .var keys: byte
                    .position [spr.x] / 16, [me.lives], [spr1.y]
                    mov     [spr.x], 100
                    mov     [spr1.y], -9
                    mov     [me.lives], 3
                    mov     [me.keys], 7
                    yield
                    exit
            .end
            """;

    private static Cartridge build(String source) {
        return Assembler.assemble(source).orThrow();
    }

    private static long[] progress(HintReader hints) {
        return IntStream.range(0, hints.progressCount())
                .mapToLong(hints::progress)
                .toArray();
    }

    private static long[] position(HintReader hints) {
        return IntStream.range(0, hints.positionCount())
                .mapToLong(hints::position)
                .toArray();
    }

    @Test
    void aStoredCartridgeGivesTheValuesInSourceOrder() throws FormatException {
        Machine machine = new Machine(CartridgeFormat.decode(CartridgeFormat.encode(build(GAME))));
        HintReader hints = machine.hints();
        assertThat(progress(hints)).containsExactly(0, 0, 0, HintReader.NO_VALUE, HintReader.NO_VALUE);

        machine.runFrame(FrameInput.NONE);
        assertThat(progress(hints)).containsExactly(2, -300, 42, 7, 3);
        assertThat(position(hints)).containsExactly(6, 3, -9);

        machine.runFrame(FrameInput.NONE);
        assertThat(position(hints)).containsOnly(HintReader.NO_VALUE);
    }

    @Test
    void hintsChangeNothingButTheDebugInformation() {
        Cartridge hinted = build(GAME);
        Cartridge plain = build(GAME.replaceAll("\\.(progress|position).*", ""));

        assertThat(CartridgeFormat.encode(hinted.stripped())).isEqualTo(CartridgeFormat.encode(plain.stripped()));
        assertThat(hinted.forPlayOnly()).isEqualTo(plain.forPlayOnly());
        assertThat(hinted.withoutSource()).isEqualTo(plain.withoutSource());
    }

    @Test
    void anIncrementalBuildFollowsAnEditedHint() {
        Path main = Path.of("main.asm").toAbsolutePath();
        Assembler assembler = new Assembler();
        Function<String, Cartridge> rebuild = text -> assembler
                .assemble(main, Sources.disk().with(Map.of(main, text.getBytes(UTF_8))), Options.DEFAULT)
                .orThrow();
        rebuild.apply(GAME);

        for (String hint : List.of(".position [me.keys]", "", ".progress [spr.y]")) {
            String edited = GAME.replaceFirst("\\.position.*", hint);
            assertThat(rebuild.apply(edited).debugInfo().hints())
                    .isEqualTo(build(edited).debugInfo().hints());
            assertThat(assembler.fullBuildReason(false)).isEmpty();
        }
    }

    @Test
    void theDisassemblyShowsHintsAsComments() {
        assertThat(Disassembler.disassemble(build(GAME)))
                .contains("; .progress [depth]\n", "; .position [spr.x] / 16 (hero)\n");
    }
}
