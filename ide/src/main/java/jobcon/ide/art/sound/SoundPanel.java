package jobcon.ide.art.sound;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import jobcon.assembler.asset.mml.InstrumentDefinition;
import jobcon.assembler.source.Location;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.ide.service.music.EditRefusedException;
import jobcon.ide.service.music.NoteEditor;
import jobcon.ide.service.text.TextRange;

/**
 * The panel below an MML file's text. It connects the text and the caret to playback, the piano roll and the wave and
 * envelope editor.
 */
final class SoundPanel implements SoundToolsPanel, NoteEditing.Owner {
    private final IdeServices host;
    private final TextBuffer buffer;
    private final TextEditor text;
    private final MmlBufferCompiler compiler;
    private final SoundPlayback playback;
    private final SoundEdits edits;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel views = new JPanel(new GridLayout(1, 0, 1, 0));
    private final SoundToolBar bar = new SoundToolBar(this);
    private final NoteEditing notes = new NoteEditing(this);
    private final PianoRoll roll = notes.roll();
    private final InstrumentLevelsEditor levels;
    private final List<Subscription> subscriptions = new ArrayList<>();

    private SoundAtCaret focus = SoundAtCaret.NOTHING;
    private Optional<UnrolledSound> emptyPiece = Optional.empty();
    private int focusedCaret = -1;
    private long cue;
    /** Where the roll last put the caret. While the caret is there, the cue is the roll's and not the caret's. */
    private int rollCaret = -1;

    SoundPanel(
            IdeServices host,
            TextBuffer buffer,
            TextEditor text,
            SoundPreviewPlayer player,
            BackgroundWorker background) {
        this.host = host;
        this.buffer = buffer;
        this.text = text;
        compiler = new MmlBufferCompiler(host, buffer, background, this::compiled);
        playback = new SoundPlayback(player, this::show, this::showProgress);
        edits = new SoundEdits(this, buffer, text, compiler, playback, background);
        levels = new InstrumentLevelsEditor(edits::write);
        panel.add(bar, BorderLayout.NORTH);
        panel.add(views);
        subscriptions.add(buffer.onChange(change -> {
            text.setHighlights(List.of());
            notes.textChanged();
            rollCaret = -1;
            compiler.compile();
        }));
        subscriptions.add(host.workspace().builds().onBuild(build -> compiler.compile()));
        // Deferred, because the caret moves before the buffer is notified of an edit.
        text.onCaret(() -> SwingUtilities.invokeLater(this::followCaret));
        show();
        compiler.compile();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    SoundEdits edits() {
        return edits;
    }

    SoundAtCaret focus() {
        return focus;
    }

    /** Gives the keyboard to the piano roll, at the start of the empty tune at an offset. */
    void startNoteEntry(int offset) {
        setCursor(0, offset);
        roll.requestFocusInWindow();
    }

    private void compiled(String source) {
        playback.followEdit(compiler.compiled());
        refocus();
        notes.compiled(source);
    }

    private void followCaret() {
        if (compiler.isCurrent() && text.caret() != focusedCaret) {
            refocus();
        }
    }

    private void refocus() {
        focusedCaret = text.caret();
        TextRange caret = buffer.placeAt(focusedCaret);
        focus = SoundAtCaret.at(compiler.compiled(), caret.line(), caret.column());
        emptyPiece = focus.piece().isPresent()
                ? Optional.empty()
                : compiler.compiled().emptyPieceAt(caret.line());
        rollCaret = focusedCaret == rollCaret ? rollCaret : -1;
        cue = rollCaret < 0 ? focus.cue() : cue;
        show();
    }

    @Override
    public void playOrStop() {
        if (playback.isPlaying()) {
            playback.stop();
            show();
        } else {
            compiler.whenCompiled(() -> {
                followCaret();
                playFocus(focus.piece().filter(piece -> cue < piece.length()).isPresent() ? cue : 0);
            });
        }
    }

    void playFocus(long from) {
        focus.piece()
                .ifPresentOrElse(
                        piece -> playback.play(piece, focus.isSample(), from),
                        () -> host.notice(focus.hint().replace('\n', ' ')));
    }

    /** The sound in the piano roll: the one that is playing, or else the one at the caret. */
    private Optional<UnrolledSound> shown() {
        return playback.piece()
                .or(() -> focus.piece().filter(piece -> !focus.isSample()))
                .or(() -> emptyPiece);
    }

    private void show() {
        Optional<UnrolledSound> piece = shown();
        Optional<InstrumentDefinition> definition = focus.definition();
        List<JComponent> wanted = definition.isEmpty()
                ? List.of(notes.component())
                : piece.isEmpty() ? List.of(levels) : List.of(notes.component(), levels);
        if (!wanted.equals(List.of(views.getComponents()))) {
            // Keep the views that are still wanted: removing one would end a drag in it.
            Stream.of(views.getComponents())
                    .filter(view -> !wanted.contains(view))
                    .forEach(views::remove);
            wanted.stream()
                    .filter(view -> view.getParent() == null)
                    .forEach(view -> views.add(view, wanted.indexOf(view)));
            views.validate();
            views.repaint();
        }
        piece.ifPresentOrElse(notes::showPiece, () -> notes.showHint(focus.hint()));
        definition.ifPresent(found -> levels.showLevels(InstrumentLevels.of(found.instrument())));
        List<String> names = Stream.concat(
                        piece.map(UnrolledSound::name).stream(), definition.map(found -> "@" + found.name()).stream())
                .toList();
        bar.showState(
                String.join("   ", names),
                playback.isPlaying(),
                focus.piece().isPresent(),
                focus.effect().isPresent());
        bar.showVoices(
                piece.map(UnrolledSound::voices).orElse(List.of()),
                piece.map(playback::mutedOf).orElse(0));
        showProgress();
    }

    private void showProgress() {
        int silent = shown().map(playback::mutedOf).orElse(0);
        OptionalLong tick = playback.tick();
        roll.mark(tick.orElse(cue), tick.isPresent(), silent);
        text.setHighlights(
                tick.isPresent() && compiler.isCurrent()
                        ? playback.highlights(compiler.compiled(), tick.getAsLong())
                        : List.of());
    }

    @Override
    public NoteEditor editorOf(String sound) throws EditRefusedException {
        return NoteEditor.of(buffer.text(), compiler.compilerBefore(), sound);
    }

    @Override
    public void setText(String edited) {
        buffer.setText(edited);
    }

    @Override
    public long cursor() {
        return cue;
    }

    @Override
    public void setCursor(long tick, int offset) {
        text.select(offset, offset);
        rollCaret = offset;
        cue = tick;
        showProgress();
    }

    @Override
    public void audition(String effect) {
        if (!playback.isPlaying()) {
            compiler.compiled().effectOf(effect).ifPresent(playback::audition);
        }
    }

    @Override
    public void notice(String message) {
        host.notice(message);
    }

    @Override
    public void goTo(UnrolledVoice.NoteOccurrence played) {
        if (compiler.isCurrent() && !playback.isOutdated()) {
            Location place = played.note().places().get(0);
            text.select(compiler.compiled().offsetOf(place), compiler.compiled().offsetOf(place) + place.length());
            focusedCaret = text.caret();
            rollCaret = focusedCaret;
            focus = SoundAtCaret.at(compiler.compiled(), place.line(), place.column());
            // Start at the clicked occurrence: the caret alone cannot identify an iteration of a loop.
            cue = played.start();
            show();
        }
    }

    /** Toggles a voice's mute, or with {@code solo}, that of all the other voices. */
    void toggleVoice(int number, boolean solo) {
        shown().ifPresent(piece -> {
            playback.toggleVoice(piece, number, solo);
            show();
        });
    }

    @Override
    public void close() {
        compiler.close();
        playback.stop();
        subscriptions.forEach(Subscription::cancel);
    }
}
