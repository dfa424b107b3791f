package jobcon.ide.debugger.inspect.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.av.DecodedTiles;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.RegisterSnapshot;
import jobcon.vm.engine.Moment;
import org.junit.jupiter.api.Test;

/** The viewer's pictures against the machine's own renderer. */
class VideoMemoryRendererTest {
    @Test
    void whatALayerOutlinesIsWhatTheScreenShows() {
        Machine machine = played("""
                .var    lines: word[512]
                swaps:  .word   3, 'A', 'B', 'A', 'a', 0, 'c' + 5 * CELL_PALETTE + CELL_FLIP_X
                .main
                        mov     x, LAYER1
                @cell:  mov     d, [RANDOM]
                        and     d, $FC7F
                        mov     [x+], d
                        cmp     x, LAYER1 + LAYER_SIZE
                        bne     @cell
                        mov     x, lines + 4 * 16
                @line:  mov.w   [x+], LINE_FOLLOWS
                        cmp     x, lines + sizeof(lines)
                        bne     @line
                        mov     [LAYER1], 'A' + CELL_FLIP_X + CELL_FLIP_Y
                        mov     [LAYER1 + 2], 'B'
                        mov     [LAYER1_REMAP], swaps
                        mov     [LAYER1_X], 403
                        mov     [LAYER1_Y], -21
                        mov     [LAYER1_BASE], 3
                        mov     [LAYER1_LINES], lines
                        mov     [LAYER1_MODE], LAYER_LINE_SCROLL
                        mov     [BACKDROP], $1234
                        mov     [PALETTES], PALETTE_OPAQUE | $0123
                        mov     [PALETTES + 5 * PALETTE_SIZE], PALETTE_OPAQUE | $4321
                @idle:  wait
                        jmp     @idle
                .end
                """);
        VideoMemoryRenderer pictures = pictures(machine);
        List<Rectangle> windows = InspectedLayer.FRONT.windows(pictures.view());
        assertThat(windows).containsExactly(new Rectangle(0, 0, 256, 16), new Rectangle(403, 251, 256, 240));

        BufferedImage layer = pictures.layer(InspectedLayer.FRONT);
        int[] outlined = windows.stream()
                .flatMapToInt(window -> IntStream.range(0, window.height * 256)
                        .map(i -> layer.getRGB((window.x + i % 256) % 512, (window.y + i / 256) % 256)))
                .toArray();
        assertThat(outlined).isEqualTo(new Renderer(machine).render());
    }

    @Test
    void theSpareRowIsNamedAndItsCellsAreMarked() {
        DebugSnapshot view = pictures(played("""
                .main
                        mov     [LAYER1_SPARE], LAYER1 + 12 * LAYER_ROW + 2 * 48
                        mov     [LAYER1_SPARE_ROW], 70
                        mov     [LAYER1_SPARE_WIDTH], 20
                @idle:  wait
                        jmp     @idle
                .end
                """)).view();

        assertThat(InspectedLayer.FRONT.describe(view)).isEqualTo("scroll 0, 0; spare row 70");
        assertThat(InspectedLayer.FRONT.spareCells(view)).contains(new Rectangle(48, 12, 8, 3));
        assertThat(InspectedLayer.FRONT.spareColumnAt(view, InspectedLayer.FRONT.cellAddress(51, 14)))
                .hasValue(19);
        assertThat(InspectedLayer.FRONT.spareColumnAt(view, InspectedLayer.FRONT.cellAddress(52, 14)))
                .isEmpty();
        assertThat(InspectedLayer.BACK.spareCells(view)).isEmpty();
    }

    @Test
    void aSpriteLooksAsItDoesOnTheScreen() {
        for (int flip = 0; flip < 4; flip++) {
            Machine machine = played("""
                    .main
                            mov     y, FREE_SPRITES
                            mov     [y+spr.tile], 'A'
                            mov     [y+spr.palette], 3
                            mov     [y+spr.size], 40
                            mov     [y+spr.flip], FLIPS
                    @idle:  wait
                            jmp     @idle
                    .end
                    """.replace("FLIPS", Integer.toString(flip)));
            VideoMemoryRenderer pictures = pictures(machine);
            int[] screen = new Renderer(machine).render();
            assertThat(pictures.sprite(new SpriteRamEntry(pictures.view(), 64)).getRGB(0, 0, 32, 32, null, 0, 32))
                    .isEqualTo(IntStream.range(0, 32 * 32)
                            .map(i -> screen[i / 32 * 256 + i % 32])
                            .toArray());
        }
    }

    private static Machine played(String source) {
        Machine machine = new Machine(Assembler.assemble(source).orThrow());
        for (int frame = 0; frame < 3; frame++) {
            machine.runFrame(FrameInput.NONE);
        }
        return machine;
    }

    private static VideoMemoryRenderer pictures(Machine machine) {
        byte[] memory = new byte[MemoryMap.SIZE];
        for (int address = 0; address < memory.length; address++) {
            memory[address] = (byte) machine.peek(address);
        }
        DebugSnapshot view = new DebugSnapshot(
                machine.cartridge(),
                Optional.empty(),
                false,
                0,
                0,
                Moment.POWER_ON,
                Moment.POWER_ON,
                Moment.POWER_ON,
                new RegisterSnapshot(0, 0, 0, 0, 0, 0),
                ImmutableBytes.of(memory),
                JobSlots.NONE,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return new VideoMemoryRenderer(
                view, new DecodedTiles(machine.cartridge().graphics()));
    }
}
