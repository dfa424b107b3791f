package jobcon.vm.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.Slots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    private static final Type WORD = new Type.Scalar(Size.WORD);
    private static final Bench BENCH = new Bench("""
            .struct point
            .var    x: word
            .var    y: word
            .end
            .var    score: word
            .var    path: point[3]
            .var    grid: byte[4]
            .job    slime, sprite, id = 7
            .var    hp: byte
            .var    dx: word
                    mov     [me.hp], 200
                    mov     [me.dx], -2
                    mov     [spr.y], 40
                    mov     x, WORK_AREAS
                    mov     y, SPRITES
                    mov     d, $0102
                    cmp     a, 1
                    exit                    ; <here>
            .end
            .job    clock, resident
            .var    hours: byte
                    mov     [hours], 12
            @on:    yield
                    jmp     @on
            .end
            .main
                    mov     [score], 1000
                    mov     [path+2*sizeof(point)+point.y], 77
                    mov     [grid+2], 5
                    spawn   slime
                    spawn   clock
            @frame: dispatch
                    wait
                    jmp     @frame
            .end
            """).at("here", "");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            $2A + 0x2A + %101010 + 0b101010 + '*' + 1_000; 1210
            1.5; 384
            7 %4; 3
            1 + 2 * 3 << 1 | 1; 15
            -7 / 2; -3
            !0 + ~0 + lo($1234) + hi($1234); 70
            1 || 1 / 0; 1
            a * 256 + B == d; 1
            z && !c; 1
            [score]; 1000
            score > 999; 1
            addr(grid); 14
            byte[score+1]; 3
            word[0]; 1000
            [grid+b]; 5
            grid[b]; 5
            grid.count; 4
            path[2].y; 77
            [path+8+point.y]; 77
            hours + clock.hours; 24
            [me.hp]; 200
            me.hp > 0; 1
            [me+0]; 200
            [me.slot]; 16
            me.kind == slime; 1
            [x+slime.dx]; 65534
            [me.dx] == -2 && [me.dx] < 0 && [me.dx] > -3; 1
            signed([me.dx]) + abs(me.dx); 0
            [spr.y] + spr.y + [y+spr.y]; 120
            IRQ_ENABLE & IRQ_VBLANK; 1
            LIFE * 2; 120
            """)
    void values(String text, int expected) throws ExpressionException {
        assertThat(evaluate(text, Slots.NONE).number()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""            | 1 | expected a value, but found the end
            [score        | 7 | expected ], but found the end
            a = 1         | 3 | to compare, write ==
            a b           | 3 | expected an operator, but found b
            1 + scroe     | 5 | nothing is called scroe
            $FG           | 1 | $FG is not a number
            a # 1         | 3 | # has no meaning here
            [me.mp]       | 2 | slime has no field mp; it has hp, dx
            [spr1.x]      | 2 | the job in slot 16 has no spr1
            grid[4]       | 5 | the index is 4, but the array has elements 0 to 3
            score[0]      | 6 | only an array can be indexed
            1 / (a - 1)   | 3 | this divides by zero
            1 << 40       | 1 | 1099511627776 does not fit in 32 bits
            """)
    void errors(String text, int column, String message) {
        assertThatThrownBy(() -> evaluate(text, Slots.NONE))
                .hasMessage(message)
                .isInstanceOfSatisfying(
                        ExpressionException.class,
                        error -> assertThat(error.column()).isEqualTo(column));
    }

    @Test
    void aPlaceHasAnAddressAndAType() throws ExpressionException {
        assertThat(BENCH.evaluate("[x+slime.dx]").location())
                .contains(new Location.InMemory(Slots.workArea(16) + 1, WORD));
        assertThat(BENCH.evaluate("grid").location())
                .contains(new Location.InMemory(14, new Type.Array(new Type.Scalar(Size.BYTE), 4)));
        assertThat(BENCH.evaluate("(y)").location()).contains(new Location.InRegister(Register.Y));
        assertThat(BENCH.evaluate("score + 1").location()).isEmpty();
    }

    @Test
    void meIsTheSelectedJob() throws ExpressionException {
        assertThat(evaluate("me.kind == clock", 0).number()).isOne();
        assertThatThrownBy(() -> evaluate("me.hp", 0)).hasMessage("clock is a resident, which has no work area");
        assertThatThrownBy(() -> evaluate("me.hp", 50)).hasMessageContaining("needs a job");
    }

    @Test
    void theDeepestNestingIsAnErrorLikeAnyOther() {
        assertThatThrownBy(() -> evaluate("(".repeat(200), Slots.NONE)).isInstanceOf(ExpressionException.class);
        assertThatThrownBy(() -> evaluate("(".repeat(100_000), Slots.NONE)).hasMessageContaining("at most");
    }

    private static Value evaluate(String text, int slot) throws ExpressionException {
        Names names = name -> switch (name) {
            case "LIFE" -> Optional.of(new Names.Meaning(60));
            case "point.y" -> Optional.of(new Names.Meaning(2, Optional.of(WORD)));
            default -> Optional.empty();
        };
        return Expression.parse(text, BENCH.cartridge.debugInfo(), names).evaluate(BENCH.view(), slot);
    }
}
