package jobcon.ide.service.language;

import java.util.Map;
import jobcon.assembler.Assembly;

/** A small test program that uses most features of the language. */
final class Game {
    static final String PARTS = """
            ; Frames in a second.
            SECOND = 60
            .var    score: word

            ; Adds a point.
            .proc   reward
                    push    x
                    inc     [score]
                    pop     x
                    ret
            .end
            """;

    static final String MAIN = """
                    .include "std/mover.asm"
                    .include "parts.asm"

            .struct point
            .var    across: word
            .var    down:   word
            .end

            .struct body
            .var    goal: point
            .var    life: byte
            .end

            .var    hero:  body
            .var    trail: point[4]
            .enum   mood: CALM, CROSS

            .tiles  dots
            .repeat 8
                    .pixels "11111111"
            .end
            .end

            .macro  wound amount
                    sub     [me.life], amount
            .end

            .macro  never_called times
            @again: sleep   SECOND * times
                    bne     @again
            .end

            .proc   rest
            .use    body
                    inc     [me.life]
                    sleep   SECOND
                    ret
            .end

            .job    slime, sprite
            .use    body
            .var    hops: byte
            @hop:   inc     [me.hops]
                    wound   dots.count
                    push    [me.goal.down]
                    call    rest
                    pop     [me.goal.down]
                    call    reward
                    jmp     @hop
            .end

            .job    drifter, sprite
            .use    mover
            @hop:   call    move
                    yield
                    jmp     @hop
            .end

            .main
                    spawn   slime
                    spawn   drifter
                    mov     [hero.life], CALM
                    mov     d, [PAD1]
                    mov     x, trail
            .if     0
                    mov     [score], SECOND
            .end
            @frame: wait
                    dispatch
                    jmp     @frame
            .end
            """;

    static final Assembly BUILD = build(MAIN);
    static final LanguageService LANGUAGE = Marked.language(BUILD);

    private Game() {}

    static Assembly build(String main) {
        return Marked.build(Map.of("main.asm", main, "parts.asm", PARTS));
    }

    static Marked at(String piece) {
        return Marked.in(MAIN, piece);
    }

    /** The text with a line inserted after the line that contains a fragment. */
    static Marked typing(String after, String line) {
        int end = MAIN.indexOf('\n', MAIN.indexOf(after)) + 1;
        return Marked.of(MAIN.substring(0, end) + line + "\n" + MAIN.substring(end));
    }

    static int lineOf(String piece) {
        return at("¦" + piece).source().lineAt(MAIN.indexOf(piece));
    }
}
