package jobcon.samples;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code ;!} comments of a conformance cartridge, which the README beside the cartridges explains. */
record Markers(List<Marker> all) {
    private static final Pattern MARKER = Pattern.compile(";!\\s*(\\S*)\\s*(.*)");

    /** A marker's first word. */
    enum Name {
        EACH(false),
        FRAMES(false),
        INPUT(true),
        SAVED(false),
        EXIT(false),
        FAULT(false),
        SLOT(false),
        ENDS(false),
        LOG(false),
        REGISTER(true),
        MEMORY(true),
        PIXEL(true),
        SAMPLES(true);

        private final boolean repeats;

        Name(boolean repeats) {
            this.repeats = repeats;
        }
    }

    /** {@code text} is what follows the name, up to any further comment. */
    record Marker(Name name, String text, int line, boolean besideCode) {
        List<String> words() {
            return List.of(text.split("\\s+"));
        }

        int[] numbers() {
            return words().stream().mapToInt(Marker::number).toArray();
        }

        /** Decimal, or hexadecimal after {@code $}. */
        static int number(String word) {
            return word.startsWith("$") ? Integer.parseInt(word.substring(1), 16) : Integer.parseInt(word);
        }
    }

    static Markers parse(List<String> lines) {
        List<Marker> markers = new ArrayList<>();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher found = MARKER.matcher(lines.get(line - 1));
            if (found.find()) {
                Name name = name(found.group(1), line);
                if (!name.repeats && markers.stream().anyMatch(marker -> marker.name() == name)) {
                    throw new AssertionError("line " + line + ": a second marker \"" + found.group(1) + "\"");
                }
                String text = found.group(2).split(";", 2)[0].strip();
                boolean besideCode =
                        !lines.get(line - 1).substring(0, found.start()).isBlank();
                markers.add(new Marker(name, text, line, besideCode));
            }
        }
        return new Markers(List.copyOf(markers));
    }

    private static Name name(String word, int line) {
        return Arrays.stream(Name.values())
                .filter(name -> name.name().toLowerCase(Locale.ROOT).equals(word))
                .findFirst()
                .orElseThrow(() -> new AssertionError("line " + line + ": unknown marker \"" + word + "\""));
    }

    List<Marker> named(Name name) {
        return all.stream().filter(marker -> marker.name() == name).toList();
    }

    Optional<Marker> find(Name name) {
        return named(name).stream().findFirst();
    }

    Optional<Integer> number(Name name) {
        return find(name).map(marker -> marker.numbers()[0]);
    }
}
