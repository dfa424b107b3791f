package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jobcon.ide.workspace.Place;

/** Finds every occurrence of one name in a program, including lines that are never expanded. */
final class Mentions {
    /** An occurrence of the name, and the definitions that it may refer to. */
    record Mention(Lookup file, Place place, Token.Kind kind, List<Place> definitions) {}

    private static final Comparator<Place> ORDER = Comparator.comparing(Place::isLibrary)
            .thenComparing(place -> place.file().toString())
            .thenComparingInt(Place::line)
            .thenComparingInt(Place::column);

    private final Lookup here;
    private final String name;
    private final List<Mention> spelled = new ArrayList<>();

    /** @param files the text being edited, then the other sources */
    Mentions(String name, List<Lookup> files) {
        this.name = name;
        here = files.get(0);
        for (Lookup file : files) {
            for (int line = 1; line <= file.source.lineCount(); line++) {
                if (file.source.line(line).contains(name)) {
                    read(file, line);
                }
            }
        }
    }

    private void read(Lookup file, int line) {
        List<Token> words = file.source.statement(line).words();
        for (int i = 0; i < words.size(); i++) {
            Token word = words.get(i);
            if (word.name().equals(name)) {
                int length = word.name().length();
                Place place = new Place(file.source.path(), line, word.end() - length + 1, length);
                List<Place> definitions = file.meanings(line, i).stream()
                        .filter(meaning -> !Descriptions.isMade(meaning))
                        .map(here::place)
                        .toList();
                spelled.add(new Mention(file, place, word.kind(), definitions));
            }
        }
    }

    /** The occurrences that refer to one definition. */
    List<Mention> of(Place definition) {
        return standingFor(Set.of(definition));
    }

    /** The occurrences that refer to a built-in name. */
    List<Place> undefined() {
        return spelled.stream()
                .filter(mention -> mention.kind() == Token.Kind.BUILTIN
                        && mention.definitions().isEmpty())
                .map(Mention::place)
                .sorted(ORDER)
                .toList();
    }

    /** The occurrences of a definition, and of every other that the same word in a macro can refer to. These must be renamed together. */
    List<Mention> linkedTo(Place definition) {
        Set<Place> definitions = new HashSet<>(Set.of(definition));
        List<Mention> found;
        do {
            found = standingFor(definitions);
        } while (definitions.addAll(found.stream()
                .flatMap(mention -> mention.definitions().stream())
                .toList()));
        return found;
    }

    /** The definition first, then the user's files, then the library's. */
    static List<Place> places(Place definition, List<Mention> mentions) {
        Set<Place> places = new LinkedHashSet<>(List.of(definition));
        mentions.stream().map(Mention::place).sorted(ORDER).forEach(places::add);
        return List.copyOf(places);
    }

    private List<Mention> standingFor(Set<Place> definitions) {
        return spelled.stream()
                .filter(mention -> mention.definitions().stream().anyMatch(definitions::contains))
                .toList();
    }
}
