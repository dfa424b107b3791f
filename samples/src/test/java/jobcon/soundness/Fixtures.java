package jobcon.soundness;

import java.util.LinkedHashMap;
import java.util.Map;

/** The variables, procs and jobs that generated statements refer to. A program gets only those that it names. */
final class Fixtures {
    /** Blank lines part the declarations. Each comes before those that it names. */
    private static final String DECLARATIONS = """
            .proc idle
            ret
            .end

            .proc read_flag
            test [signal], 1
            ret
            .end

            .proc exit_if_doomed
            test [always_zero]
            beq @alive
            exit
            @alive: ret
            .end

            .proc point_elsewhere
            mov x, buffer
            mov y, buffer
            ret
            .end

            .proc take_whole_stack
            .repeat 8
            push [words]
            .end
            .repeat 8
            pop [words]
            .end
            ret
            .end

            .proc use_after_yield
            yield
            add [bytes], a
            ret
            .end

            .proc leave_interrupt
            inc [words]
            reti
            .end

            .job sleeper, resident
            sleep 2
            exit
            .end

            .job missile, sprite, group = 4
            .var fuel: byte
            .var thrust: word
            .var wake: byte[4]
            mov [me.fuel], [me.wake]
            add [spr.x], [me.thrust]
            yield
            exit
            .end

            .job giant, sprite, sprites = 6, group = 0
            yield
            exit
            .end

            .var bytes: byte

            .var words: word

            .var signal: byte

            .var always_zero: byte

            .var parity: byte

            .var octets: byte[5]

            .var pairs: word[3]

            .var fleet: vessel[2]

            .struct vessel
            .var hull: byte
            .var cargo: word
            .end

            .var buffer: byte[258]

            greeting: .text "HELLO, HELLO, HELLO", 0

            .data story
            .text "Long ago"
            ending: .text "and that was that, they say"
            .end
            """;

    private static final Map<String, String> BY_NAME = new LinkedHashMap<>();

    static {
        for (String declaration : DECLARATIONS.split("\n\n")) {
            BY_NAME.put(declaration.replaceFirst("(?s)^(?:\\.\\w+ )?(\\w+).*", "$1"), declaration.strip() + "\n");
        }
    }

    private Fixtures() {}

    static String withThoseNamedIn(String program) {
        StringBuilder text = new StringBuilder(program);
        BY_NAME.forEach((name, declaration) -> {
            if (text.indexOf(name) >= 0) {
                text.append(declaration);
            }
        });
        return text.toString();
    }
}
