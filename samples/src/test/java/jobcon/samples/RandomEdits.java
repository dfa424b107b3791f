package jobcon.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import jobcon.assembler.source.Sources;

/** Edits a project's sources in memory as a person might: in steps, with mistakes, which are later undone. */
final class RandomEdits {
    private static final Pattern NUMBER = Pattern.compile("\\b\\d+\\b");
    private static final List<String> STATEMENTS = List.of(
            "nop",
            "inc a",
            "mov a, 300",
            "push x",
            "pop d",
            "yield",
            "ret",
            "end",
            "else",
            "if a == 3",
            "ret if a == 0",
            "@spare:",
            "spare:",
            "jmp @spare",
            "SPARE = 3",
            "@SPARE = 3",
            "mov a, @SPARE",
            ".var spare: byte",
            ".byte 1, 2",
            ".print \"here\"",
            ".assert 0",
            ".allow stack",
            ".end",
            ".if 0",
            ".machine 2",
            "log \"a is \", a",
            "wait");

    private final Random random;
    private final List<Path> paths;
    private final Map<Path, List<String>> files = new HashMap<>();
    private Map<Path, List<String>> checkpoint = Map.of();
    private String description = "";

    RandomEdits(Random random, List<Path> paths) throws IOException {
        this.random = random;
        this.paths = paths;
        for (Path path : paths) {
            files.put(path, Files.readAllLines(path));
        }
    }

    Sources sources() {
        Map<Path, byte[]> bytes = new HashMap<>();
        files.forEach((path, lines) -> bytes.put(path, String.join("\n", lines).getBytes(UTF_8)));
        return Sources.disk().with(bytes);
    }

    /** Marks the present text as the one that {@link #undo} returns to. */
    void keep() {
        checkpoint = new HashMap<>(files);
    }

    void undo() {
        files.putAll(checkpoint);
        description = "undo";
    }

    void edit() {
        Path path = pick(paths);
        List<String> lines = new ArrayList<>(files.get(path));
        int at = random.nextInt(lines.size());
        for (int tries = random.nextInt(6); tries > 0 && !lines.get(at).matches("\\s+[a-z].*"); tries--) {
            at = random.nextInt(lines.size());
        }
        String line = lines.get(at);
        switch (random.nextInt(12)) {
            case 0 -> lines.add(at, pick(List.of("", "; a remark")));
            case 1 -> lines.set(at, line + " ; a remark");
            case 2 -> lines.remove(at);
            case 3 -> lines.add(at, line);
            case 4 -> lines.set(at, line.substring(0, random.nextInt(line.length() + 1)));
            case 5 -> Collections.swap(lines, at, Math.max(at - 1, 0));
            case 6 -> lines.add(at, pick(lines));
            case 7 -> lines.add(at, pick(files.get(pick(paths))));
            case 8 -> lines.add(at, "    " + pick(STATEMENTS));
            case 9 -> lines.add(at, "    nop");
            default -> lines.set(at, NUMBER.matcher(line).replaceFirst(String.valueOf(random.nextInt(9))));
        }
        description = path + ":" + (at + 1) + ": \"" + line + "\" became \"" + (at < lines.size() ? lines.get(at) : "")
                + "\"";
        if (!lines.isEmpty()) {
            files.put(path, lines);
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The last edit. */
    @Override
    public String toString() {
        return description;
    }
}
