package jobcon.vm.player.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import jobcon.spec.file.FileException;
import jobcon.spec.file.TextFile;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;

/** The settings file that keeps a {@link KeyMap}: a version, then a control and its keys on each line. */
public record KeyMapFile(Path path) {
    private static final int VERSION = 1;
    private static final Pattern COMMENT = Pattern.compile("[;#].*", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("[^\\h,=\\p{Cf}]+");
    private static final int QUOTED_LETTERS = 40;

    public static KeyMapFile of(UserFolders folders) {
        return new KeyMapFile(folders.settings().resolve("keys.txt"));
    }

    /** A control that the file leaves out, or every one if there is no file, has its default keys. */
    public KeyMap read() throws FileException {
        KeyMap map = KeyMap.DEFAULT;
        List<String> lines =
                Files.exists(path) ? TextFile.decode(UserFile.read(path)).lines() : List.of();
        for (int i = 0; i < lines.size(); i++) {
            List<String> words = WORD.matcher(COMMENT.matcher(lines.get(i)).replaceFirst(""))
                    .results()
                    .map(word -> word.group())
                    .toList();
            if (words.isEmpty()) {
                continue;
            }
            List<String> values = words.subList(1, words.size());
            if (words.get(0).equalsIgnoreCase("version")) {
                checkVersion(values, i + 1);
            } else {
                map = map.with(control(words.get(0), i + 1), keys(values, i + 1));
            }
        }
        return map;
    }

    public void write(KeyMap map) throws FileException {
        StringBuilder text = new StringBuilder("version " + VERSION + "\n");
        for (Control control : Control.all()) {
            text.append(control.id());
            map.keysOf(control).forEach(key -> text.append(' ').append(Keys.name(key)));
            text.append('\n');
        }
        UserFile.writeWithFolders(path, text.toString().getBytes(UTF_8));
    }

    private void checkVersion(List<String> values, int line) throws FileException {
        if (!values.equals(List.of(Integer.toString(VERSION)))) {
            throw error(line, "this Jobcon reads only version " + VERSION + " of this file");
        }
    }

    private Control control(String id, int line) throws FileException {
        return Control.all().stream()
                .filter(control -> control.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> error(line, quote(id) + " is not a control such as coin, p1.left or p2.a"));
    }

    private List<Integer> keys(List<String> names, int line) throws FileException {
        List<Integer> keys = new ArrayList<>();
        for (String name : names) {
            OptionalInt key = Keys.named(name);
            if (key.isEmpty()) {
                throw error(line, quote(name) + " is not a key such as Z, SPACE, LEFT or NUMPAD4");
            }
            if (!Keys.playable(key.getAsInt())) {
                throw error(line, quote(name) + " is kept for the window's own commands");
            }
            keys.add(key.getAsInt());
        }
        return keys;
    }

    private static String quote(String word) {
        return '"' + word.substring(0, Math.min(word.length(), QUOTED_LETTERS)).replaceAll("\\p{Cc}", "?") + '"';
    }

    private FileException error(int line, String message) {
        return new FileException(path + ":" + line + ": error: " + message);
    }
}
