package jobcon.vm.replay;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataLayout;
import jobcon.vm.saves.SavedDataMapping;

/** Parses an input file, stopping at the first error. */
final class InputFileParser {
    private static final Pattern COMMENT = Pattern.compile("[;#].*", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("(?i)(?:dip\\h*=\\h*)?[^\\h,\\p{Cf}]+");
    private static final Pattern FRAME = Pattern.compile("[0-9]{1,9}");
    private static final Pattern HEX_DIGITS = Pattern.compile("[0-9a-f]+");
    private static final int QUOTED_LETTERS = 120;
    private static final String NAMES =
            "write up, down, left, right, a, b, x, y, start or select (with p2. before it for the second pad), coin, reset or dip=N";

    private final String name;
    private final List<InputRecording.Change> changes = new ArrayList<>();
    private final ByteArrayOutputStream saved = new ByteArrayOutputStream();
    private final List<SavedDataLayout.Cell> cells = new ArrayList<>();
    private int dip;
    private int lastFrame = -1;
    private boolean ended;
    private int lineNumber;
    private String line = "";

    InputFileParser(String name, int dip) {
        this.name = name;
        this.dip = dip;
        changes.add(new InputRecording.Change(0, new FrameInput(0, 0, false, dip, false)));
    }

    InputRecording parse(String text) throws FileException {
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            line = lines.next();
            lineNumber++;
            Iterator<MatchResult> words = WORD.matcher(COMMENT.matcher(line).replaceFirst(""))
                    .results()
                    .iterator();
            if (words.hasNext()) {
                statement(words.next(), words);
            }
        }
        Optional<ImmutableBytes> savedData = saved.size() == 0
                ? Optional.empty()
                : Optional.of(ImmutableBytes.of(Arrays.copyOf(saved.toByteArray(), MemoryMap.SAVED_SIZE)));
        return new InputRecording(
                changes,
                ended ? lastFrame : lastFrame + 1,
                savedData,
                new SavedDataMapping(new SavedDataLayout(cells), SavedData.EMPTY));
    }

    private void statement(MatchResult first, Iterator<MatchResult> rest) throws FileException {
        if (ended) {
            throw error(first, "nothing can follow the line with end");
        }
        switch (text(first)) {
            case "version" -> version(rest.hasNext() ? rest.next() : first);
            case "saved" -> {
                while (rest.hasNext()) {
                    savedBytes(rest.next());
                }
            }
            case "byte" -> savedName(first, 1, rest);
            case "word" -> savedName(first, 2, rest);
            default -> change(frame(first), rest);
        }
    }

    private void version(MatchResult word) throws FileException {
        if (!FRAME.matcher(word.group()).matches()) {
            throw error(word, "expected a version number");
        }
        if (Integer.parseInt(word.group()) > InputFile.VERSION) {
            throw error(
                    word, "this Jobcon reads input files up to version " + InputFile.VERSION + ": get a newer Jobcon");
        }
    }

    private void savedBytes(MatchResult word) throws FileException {
        String digits = text(word);
        if (digits.length() % 2 != 0 || !HEX_DIGITS.matcher(digits).matches()) {
            throw error(word, "expected saved data as pairs of hexadecimal digits");
        }
        if (saved.size() + digits.length() / 2 > MemoryMap.SAVED_SIZE) {
            throw error(word, "saved data has at most " + MemoryMap.SAVED_SIZE + " bytes");
        }
        saved.writeBytes(HexFormat.of().parseHex(digits));
    }

    private void savedName(MatchResult first, int size, Iterator<MatchResult> rest) throws FileException {
        MatchResult offset = rest.hasNext() ? rest.next() : first;
        if (!FRAME.matcher(offset.group()).matches() || !rest.hasNext()) {
            throw error(offset, "expected an offset into the saved data and a name, as in \"word 0 best\"");
        }
        SavedDataLayout.Cell cell =
                new SavedDataLayout.Cell(rest.next().group(), Integer.parseInt(offset.group()), size);
        SavedDataLayout.Cell last = cells.isEmpty() ? null : cells.get(cells.size() - 1);
        if (!cell.fitsFrom(last == null ? 0 : last.offset() + last.size())) {
            throw error(offset, "this must come after the last name's bytes, and end within " + MemoryMap.SAVED_SIZE);
        }
        cells.add(cell);
    }

    private int frame(MatchResult word) throws FileException {
        if (!FRAME.matcher(word.group()).matches()) {
            throw error(word, "expected a frame number from 0 to " + InputFile.LAST_FRAME + ", as in \"120 right a\"");
        }
        int frame = Integer.parseInt(word.group());
        if (frame <= lastFrame) {
            throw error(
                    word,
                    "frame " + frame + " must come after frame " + lastFrame
                            + "; what is held together goes on one line");
        }
        lastFrame = frame;
        return frame;
    }

    private void change(int frame, Iterator<MatchResult> words) throws FileException {
        int pad1 = 0;
        int pad2 = 0;
        boolean coin = false;
        boolean reset = false;
        while (words.hasNext()) {
            MatchResult word = words.next();
            String text = text(word);
            if (text.equals("coin")) {
                coin = true;
            } else if (text.equals("reset")) {
                reset = true;
            } else if (text.equals("end")) {
                ended = true;
            } else if (text.startsWith("dip=")) {
                dip = DipSwitches.parse(text.substring("dip=".length()))
                        .orElseThrow(() -> error(word, "dip= takes " + DipSwitches.EXPECTED));
            } else if (text.startsWith("p2.")) {
                pad2 |= button(word, "p2.");
            } else {
                pad1 |= button(word, text.startsWith("p1.") ? "p1." : "");
            }
        }
        if (frame == 0) {
            changes.clear();
        }
        changes.add(new InputRecording.Change(frame, new FrameInput(pad1, pad2, coin, dip, reset)));
    }

    private int button(MatchResult word, String prefix) throws FileException {
        String text = text(word);
        for (ConsoleButton button : ConsoleButton.values()) {
            if (text.equals(prefix + InputFile.name(button))) {
                return button.bit();
            }
        }
        throw error(word, "this is not a button: " + NAMES);
    }

    private static String text(MatchResult word) {
        String text = word.group().toLowerCase(Locale.ROOT);
        return text.startsWith("dip") ? text.replaceAll("\\h", "") : text;
    }

    private FileException error(MatchResult at, String message) {
        String place = name + ":" + lineNumber + ":" + (at.start() + 1) + ": error: " + message + " [input]";
        if (line.length() > QUOTED_LETTERS) {
            return new FileException(place);
        }
        return new FileException(place + "\n" + line.replaceAll("\\p{Cc}", " ") + "\n" + " ".repeat(at.start()) + "^");
    }
}
