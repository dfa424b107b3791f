package jobcon.compatibility;

import java.util.ArrayList;
import java.util.List;

/** A line of a release's {@code commands.txt}, and the indented lines that say what it must do. */
record Step(String line, List<String> outcomes) {
    static List<Step> allOf(Release release) {
        List<Step> steps = new ArrayList<>();
        for (String line : release.lines("commands.txt")) {
            if (line.startsWith(" ")) {
                steps.get(steps.size() - 1).outcomes.add(line.strip());
            } else {
                steps.add(new Step(line, new ArrayList<>()));
            }
        }
        return steps;
    }

    /** The words between {@code jobcon} and any {@code >}. */
    List<String> arguments() {
        List<String> words = List.of(line.split(" > ", -1)[0].split(" +", -1));
        return words.subList(1, words.size());
    }

    /** Whether the step builds a program's folder and compares the result with the cartridge kept in that folder. */
    boolean buildsKeptProgram() {
        List<String> words = arguments();
        return words.get(0).equals("asm")
                && words.size() > 1
                && expected("writes").stream()
                        .anyMatch(files -> files.endsWith(" like " + words.get(1) + "/game.cart"));
    }

    /** The file after {@code >}, if there is one. */
    List<String> redirection() {
        return List.of(line.split(" > ", -1)).stream().skip(1).toList();
    }

    /** What follows a word in each outcome that starts with it. */
    List<String> expected(String word) {
        return outcomes.stream()
                .filter(outcome -> outcome.startsWith(word + " "))
                .map(outcome -> outcome.substring(word.length() + 1))
                .toList();
    }
}
