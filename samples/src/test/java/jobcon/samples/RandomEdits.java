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
    private static final Pattern INSTRUCTION =
            Pattern.compile("\\s+(mov|yield|inc|dec|call|add|sub|lea|push|pop|cmp|sleep|spawn|find)\\b.*");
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
            ".var @spare: byte",
            "else:",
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
    private final StringBuilder log = new StringBuilder();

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
        log.append("undo\n");
    }

    /** Makes one edit of any kind, or several in any files, most of which leave the syntax valid. */
    void edit() {
        if (random.nextInt(3) > 0) {
            editAnyLine();
            return;
        }
        for (int count = 2 + random.nextInt(12); count > 0; count--) {
            editInstruction();
        }
    }

    private void editInstruction() {
        Path path = pick(paths);
        List<String> lines = new ArrayList<>(files.get(path));
        for (int at = random.nextInt(lines.size()); at < lines.size(); at++) {
            String line = lines.get(at);
            if (INSTRUCTION.matcher(line).matches()) {
                switch (random.nextInt(5)) {
                    case 0 -> lines.set(at, "");
                    case 1 -> lines.set(at, line.replaceAll("\\bx\\b", "y"));
                    case 2 -> lines.add(at, line);
                    default -> lines.add(at, "    nop");
                }
                replace(path, lines, at, line);
                return;
            }
        }
    }

    private void editAnyLine() {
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
        replace(path, lines, at, line);
    }

    private void replace(Path path, List<String> lines, int at, String before) {
        log.append("%s:%d: \"%s\" became \"%s\"%n"
                .formatted(path, at + 1, before, at < lines.size() ? lines.get(at) : ""));
        if (!lines.isEmpty()) {
            files.put(path, lines);
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The edits since the last call. */
    String takeLog() {
        String edits = log.toString();
        log.setLength(0);
        return edits;
    }
}
