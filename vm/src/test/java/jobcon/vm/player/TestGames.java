package jobcon.vm.player;

import java.util.Locale;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;

/** Small games for the player's tests. */
public final class TestGames {
    private static final String PROBE = """
            ; Hums, and shows a square that follows the pad. Saved byte 0 counts coins. B faults, Y hangs, Select exits.
                    .title  "%s"
                    .saveid "%s"

            .var    coin_was: byte

            .job    square, sprite
                    mov     [spr.tile], 1
            @turn:  test    [PAD1], PAD_RIGHT
                    beq     @b
                    mov     [spr.x], 100
            @b:     test    [PAD1], PAD_B
                    beq     @y
                    mov     a, 0
                    mov     b, 1
                    div     b, a
            @y:     test    [PAD1], PAD_Y
                    beq     @select
                    mov     [WATCHDOG], 0
            @hang:  cmp     [COIN], 99
                    bne     @hang
            @select: test   [PAD1], PAD_SELECT
                    beq     @done
                    mov     [DEBUG_EXIT], 7
            @done:  yield
                    jmp     @turn
            .end

            .main
                    mov     [DEBUG_OUT], '0' + %d
                    mov     [BACKDROP], %d
                    mov     [VOICE_PITCH], 440 * HZ
                    mov     [VOICE_VOLUME], 15
                    spawn   square
            @frame: dispatch
                    cmp     [COIN], [coin_was]
                    bls     @same
                    inc.b   [SAVED]
            @same:  mov     [coin_was], [COIN]
                    wait
                    jmp     @frame
            .end
            """;

    public static final Cartridge BLUE = probe("Blue", "probe", 1, 0x001F);
    /** Another build of the same game. */
    public static final Cartridge GREEN = probe("Green", "probe", 2, 0x03E0);
    /** Another game, whose id tries to be a path. */
    public static final Cartridge RED = probe("<html>Red", "../../escape", 3, 0x7C00);

    private TestGames() {}

    private static Cartridge probe(String title, String saveId, int number, int backdrop) {
        String source = String.format(Locale.ROOT, PROBE, title, saveId, number, backdrop);
        return Assembler.assemble(source).orThrow();
    }
}
