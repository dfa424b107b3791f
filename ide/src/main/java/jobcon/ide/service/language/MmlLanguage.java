package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.asset.mml.NoteLengths;
import jobcon.assembler.facts.SymbolIndex.Kind;
import jobcon.assembler.source.Location;
import jobcon.ide.service.language.Completions.Choice;
import jobcon.ide.service.language.HoverInfo.Fact;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.language.highlight.MmlHighlighter;
import jobcon.ide.service.music.TimedNote;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.support.Plural;

/** Completion, hover and the outline of an MML file. */
final class MmlLanguage {
    private static final Pattern HEADING =
            Pattern.compile("\\s*+\\.?(tune|effect|wave|envelope)\\s++(\\w++)", Pattern.CASE_INSENSITIVE);
    private static final Pattern VOICE = Pattern.compile("\\s*+([0-7*]):");
    private static final Pattern TYPED = Pattern.compile("@\\w*+$|(?<!\\S)[a-zA-Z]*+$");
    private static final int CONCERT_A = 4 * TimedNote.OCTAVE + 9;

    private final SourceDocument source;
    private final MmlCompiler compiler;
    private final List<CompiledSound> sounds;

    /** @param build supplies the waves and envelopes that are defined before this file */
    MmlLanguage(SourceDocument source, Optional<Assembly> build) {
        this.source = source;
        compiler =
                build.map(built -> built.compilerBefore(source.path()).copy()).orElseGet(MmlCompiler::new);
        sounds = compiler.file(source.file(), diagnostic -> {}).scores();
    }

    /** The tunes and effects with their voices, and the waves and envelopes. Errors hide none of them. */
    static List<OutlineEntry> outline(SourceDocument source) {
        List<OutlineEntry> entries = new ArrayList<>();
        List<OutlineEntry> voices = new ArrayList<>();
        int lastLine = source.lineCount();
        for (int line = source.lineCount(); line >= 1; line--) {
            Matcher heading = HEADING.matcher(source.line(line));
            Matcher voice = VOICE.matcher(source.line(line));
            if (heading.lookingAt()) {
                String keyword = heading.group(1).toLowerCase(Locale.ROOT);
                TextRange place = placeOf(source, line, heading, 2);
                if (keyword.equals("wave") || keyword.equals("envelope")) {
                    entries.add(0, new OutlineEntry(heading.group(2), Kind.CONSTANT, keyword, place, line, List.of()));
                } else {
                    entries.add(
                            0,
                            new OutlineEntry(
                                    heading.group(2), Kind.DATA, keyword, place, lastLine, List.copyOf(voices)));
                    voices.clear();
                    lastLine = line - 1;
                }
            } else if (voice.lookingAt()) {
                String name = "voice " + voice.group(1);
                voices.removeIf(later -> later.name().equals(name) && !name.endsWith("*"));
                voices.add(0, new OutlineEntry(name, Kind.LABEL, "", placeOf(source, line, voice, 1), line, List.of()));
            }
        }
        return entries;
    }

    private static TextRange placeOf(SourceDocument source, int line, Matcher match, int group) {
        return new TextRange(
                source.path(), line, match.start(group) + 1, match.group(group).length());
    }

    /** Offers nothing for a letter that may be a note, so that typing notes opens no list. */
    Completions complete(int caret) {
        String before = source.line(source.lineAt(caret)).substring(0, source.columnAt(caret));
        Matcher word = TYPED.matcher(before);
        if (before.contains(";") || !word.find()) {
            return new Completions(caret, List.of());
        }
        String typed = word.group();
        String lead = before.substring(0, word.start());
        Stream<Choice> choices;
        if (lead.matches("(?i)\\s*\\.?(tune|effect|wave|envelope)\\s.*")) {
            choices = Stream.of(MmlHelp.PRIORITY)
                    .filter(help -> lead.matches("(?i)\\s*\\.?effect\\s.*,\\s*"))
                    .map(help -> choice(help, ""));
        } else if (typed.startsWith("@")) {
            choices = instruments();
        } else {
            boolean mayBeKeyword =
                    lead.isEmpty() ? typed.length() != 1 : lead.isBlank() && !typed.matches("(?i).?|[a-gr]*");
            choices = Stream.concat(
                    MmlHelp.KEYWORDS.stream().filter(help -> mayBeKeyword).map(help -> choice(help, "")),
                    typed.isEmpty()
                            ? Stream.concat(
                                    MmlHelp.COMMANDS.stream().map(help -> choice(help, help.title())), instruments())
                            : Stream.of());
        }
        return new Completions(
                caret - typed.length(),
                choices.filter(choice -> choice.text().regionMatches(true, 0, typed, 0, typed.length()))
                        .toList());
    }

    private static Choice choice(MmlHelp help, String detail) {
        return new Choice(help.example(), Completions.Kind.KEYWORD, detail, help::hover);
    }

    private Stream<Choice> instruments() {
        return compiler.instrumentNames().stream()
                .sorted()
                .map(name -> new Choice(
                        "@" + name,
                        Completions.Kind.CONSTANT,
                        compiler.isEnvelope(name) ? "envelope" : "wave",
                        () -> instrument(name)));
    }

    private HoverInfo instrument(String name) {
        return outline(source).stream()
                .filter(entry -> entry.kind() == Kind.CONSTANT && entry.name().equals(name))
                .findFirst()
                .map(entry -> source.line(entry.place().line()).split(";", 2))
                .map(parts -> new HoverInfo(parts[0].strip(), parts.length > 1 ? parts[1].strip() : "", List.of()))
                .orElseGet(() -> new HoverInfo(
                        "@" + name, MmlHelp.BUILT_IN.getOrDefault(name, "Defined before this file."), List.of()));
    }

    Optional<HoverInfo> hover(int offset) {
        int line = source.lineAt(offset);
        int column = source.columnAt(offset);
        return MmlHighlighter.tokens(source.line(line)).stream()
                .filter(token -> token.start() <= column && column < token.end())
                .findFirst()
                .flatMap(token -> hover(token, line, column));
    }

    private Optional<HoverInfo> hover(HighlightToken token, int line, int column) {
        String text = token.text();
        return switch (token.kind()) {
            case SPACE, COMMENT -> Optional.empty();
            case DIRECTIVE ->
                MmlHelp.KEYWORDS.stream()
                        .filter(help -> help.example().equalsIgnoreCase(text.replace(".", "")))
                        .findFirst()
                        .map(MmlHelp::hover);
            case KEYWORD -> Optional.of(MmlHelp.PRIORITY.hover());
            case DEFINITION ->
                sounds.stream()
                        .filter(sound -> sound.at().line() == line)
                        .findFirst()
                        .map(MmlLanguage::describe)
                        .or(() -> Optional.of(text)
                                .filter(compiler::hasInstrument)
                                .map(this::instrument));
            case LOCAL ->
                Optional.of(text.substring(1)).filter(compiler::hasInstrument).map(this::instrument);
            case REGISTER ->
                Optional.of(new HoverInfo(
                        text,
                        text.startsWith("*") ? "Starts a new voice." : "The line adds to voice " + text.charAt(0) + ".",
                        List.of()));
            default ->
                HEADING.matcher(source.line(line)).lookingAt()
                        ? Optional.empty()
                        : note(line, column + 1)
                                .or(() -> MmlHelp.ofCommand(text.charAt(0))
                                        .map(help ->
                                                new HoverInfo(text + "  " + help.title(), help.text(), List.of())));
        };
    }

    private static HoverInfo describe(CompiledSound sound) {
        boolean isTune = sound.priority() == CompiledSound.TUNE;
        List<CompiledSound.Track> tracks = sound.tracks();
        long ticks = tracks.stream()
                .flatMap(track -> track.notes().stream())
                .mapToLong(CompiledSound.Note::end)
                .max()
                .orElse(0);
        boolean repeats = tracks.stream().anyMatch(track -> track.repeatedTicks() > 0);
        return new HoverInfo(
                (isTune ? "tune " : "effect ") + sound.name(),
                "",
                tracks.isEmpty()
                        ? List.of()
                        : List.of(
                                new Fact("Voices", String.valueOf(tracks.size())),
                                new Fact("Length", duration(ticks, isTune) + (repeats ? ", then repeats" : "")),
                                new Fact("Tempo", String.valueOf(sound.tempo())),
                                new Fact("Size", Plural.count(sound.bytes().length(), "byte"))));
    }

    private static String duration(long ticks, boolean inBeats) {
        return inBeats && ticks % NoteLengths.QUARTER == 0
                ? Plural.count(ticks / NoteLengths.QUARTER, "beat")
                : Plural.count(ticks, "tick");
    }

    /** The note at a place, as the compiler understood it. */
    private Optional<HoverInfo> note(int line, int column) {
        return sounds.stream()
                .filter(sound -> sound.at().line() < line)
                .reduce((above, next) -> next)
                .flatMap(sound -> sound.tracks().stream()
                        .flatMap(track -> track.notes().stream())
                        .filter(note -> note.places().stream().anyMatch(place -> covers(place, line, column)))
                        .findFirst()
                        .map(note -> describe(note, sound.priority() == CompiledSound.TUNE)));
    }

    private static boolean covers(Location place, int line, int column) {
        return place.line() == line && place.column() <= column && column < place.column() + place.length();
    }

    private static HoverInfo describe(CompiledSound.Note note, boolean inTune) {
        List<Fact> facts = new ArrayList<>();
        String title = "rest";
        if (!note.isRest()) {
            title = TimedNote.nameOf(note.key())
                    + (note.lastKey() == note.key() ? "" : ", sliding to " + TimedNote.nameOf(note.lastKey()));
            double hertz = 440 * Math.pow(2, (double) (note.key() - CONCERT_A) / TimedNote.OCTAVE);
            facts.add(new Fact("Pitch", String.format(Locale.ROOT, "%.1f Hz", hertz)));
        }
        facts.add(new Fact("Length", duration(note.end() - note.start(), inTune)));
        long inBar = note.start() % NoteLengths.WHOLE;
        long inBeat = inBar % NoteLengths.QUARTER;
        facts.add(new Fact(
                "Starts",
                inTune
                        ? "bar " + (note.start() / NoteLengths.WHOLE + 1) + ", beat "
                                + (inBar / NoteLengths.QUARTER + 1)
                                + (inBeat == 0 ? "" : " and " + Plural.count(inBeat, "tick"))
                        : "tick " + note.start()));
        return new HoverInfo(title, "", facts);
    }
}
