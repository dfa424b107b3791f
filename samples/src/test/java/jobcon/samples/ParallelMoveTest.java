package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random uses of {@code .move}, against a model that reads every source and then writes every destination. */
class ParallelMoveTest {
    private static final int TRIALS = 300;
    private static final int TABLE = 0x1000;
    private static final int RESULTS = 0x2000;
    private static final int STACKED = 0x81F2;
    private static final int FLAGS = 11;
    private static final List<String> BYTE_PLACES = List.of("a", "b", "f", "[small]");
    private static final List<String> SHOWN = List.of("a", "b", "f", "[small]", "x", "y", "[large]");
    private static final List<String> BYTE_SOURCES = List.of(
            "a", "b", "[small]", "lo(d)", "lo(x)", "lo(y)", "lo([x+])", "lo([-y])", "lo([sp+1])", "lo([x+b])", "200");
    private static final List<String> WORD_SOURCES = List.of(
            "d", "x", "y", "[large]", "[x+]", "[y+]", "[y+a]", "[sp]", "address([x+b])", "signed(a)", "signed(lo(y))");
    private static final String START = """
            .var small: byte
            .var large: word
            .macro prepare
                    mov d, $8307
                    mov x, %d
                    mov y, %d
                    mov [small], $99
                    mov [large], $ABCD
                    mov f, %d
            .end
            .main
                    push.w %d
            """.formatted(TABLE + 0x10, TABLE + 0xA0, FLAGS, STACKED);

    @Test
    void everySourceIsReadAsItWas() {
        Random random = new Random(1);
        StringBuilder source = new StringBuilder(START);
        List<Model> models = new ArrayList<>();
        for (int trial = 0; trial < TRIALS; trial++) {
            Model model = new Model(random);
            models.add(model);
            source.append("prepare\n").append(model.statement).append('\n');
            for (int i = 0; i < SHOWN.size(); i++) {
                String suffix = BYTE_PLACES.contains(SHOWN.get(i)) ? "b" : "w";
                source.append("mov.%s [%d], %s\n".formatted(suffix, result(trial, i), SHOWN.get(i)));
            }
        }
        Play play = Play.text(source + "@idle: wait\njmp @idle\n.end\n");
        for (int address = TABLE; address < TABLE + 0x200; address++) {
            play.machine().poke(address, byteAt(address));
        }
        play.frames(3);

        for (int trial = 0; trial < TRIALS; trial++) {
            Model model = models.get(trial);
            for (int i = 0; i < SHOWN.size(); i++) {
                assertThat(play.machine().peekWord(result(trial, i)))
                        .as("%s after %s", SHOWN.get(i), model.statement)
                        .isEqualTo(model.state.get(SHOWN.get(i)));
            }
        }
    }

    private static int result(int trial, int place) {
        return RESULTS + 2 * (trial * SHOWN.size() + place);
    }

    private static int byteAt(int address) {
        return address * 37 + 11 & 0xFF;
    }

    private static int wordAt(int address) {
        return byteAt(address) | byteAt(address + 1) << 8;
    }

    /** One random statement, and the state that it should leave. */
    private static final class Model {
        final Map<String, Integer> state = new HashMap<>(Map.of(
                "a",
                0x83,
                "b",
                0x07,
                "f",
                FLAGS,
                "x",
                TABLE + 0x10,
                "y",
                TABLE + 0xA0,
                "[small]",
                0x99,
                "[large]",
                0xABCD));
        final String statement;

        Model(Random random) {
            List<String> places = new ArrayList<>(List.of("x", "y", "[small]", "[large]"));
            places.addAll(random.nextBoolean() ? List.of("a", "b") : List.of("d"));
            Collections.shuffle(places, random);
            Map<String, Integer> written = new HashMap<>();
            List<String> pairs = new ArrayList<>();
            for (String place : places.subList(0, 2 + random.nextInt(places.size() - 1))) {
                List<String> sources =
                        BYTE_PLACES.contains(place) || random.nextInt(3) == 0 ? BYTE_SOURCES : WORD_SOURCES;
                String source = sources.get(random.nextInt(sources.size()));
                int value = read(source) & 0xFFFF;
                written.putAll(place.equals("d") ? Map.of("a", value >> 8, "b", value & 0xFF) : Map.of(place, value));
                pairs.add(place + ", " + source);
            }
            state.putAll(written);
            statement = ".move " + String.join(", ", pairs);
        }

        private int read(String source) {
            return switch (source) {
                case "200" -> 200;
                case "d" -> read("a") << 8 | read("b");
                case "lo(d)" -> read("b");
                case "lo(x)" -> read("x") & 0xFF;
                case "lo(y)" -> read("y") & 0xFF;
                case "lo([x+])" -> byteAt(step("x", 1) - 1);
                case "lo([-y])" -> byteAt(step("y", -1));
                case "lo([sp+1])" -> STACKED >> 8;
                case "lo([x+b])" -> byteAt(read("x") + read("b"));
                case "[x+]" -> wordAt(step("x", 2) - 2);
                case "[y+]" -> wordAt(step("y", 2) - 2);
                case "[y+a]" -> wordAt(read("y") + read("a"));
                case "[sp]" -> STACKED;
                case "address([x+b])" -> read("x") + read("b");
                case "signed(a)" -> (byte) read("a");
                case "signed(lo(y))" -> (byte) read("y");
                default -> state.get(source);
            };
        }

        private int step(String pointer, int by) {
            return state.merge(pointer, by, Integer::sum);
        }
    }
}
