package jobcon.ide.art.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import jobcon.assembler.asset.mml.CompiledSound.Note;
import jobcon.assembler.source.Location;
import jobcon.ide.kit.SoundToolsPanel.Highlight;
import org.jspecify.annotations.Nullable;

/** What one sound panel is playing, and which voices are muted. Event thread only. */
final class SoundPlayback {
    /**
     * The current playback.
     *
     * @param inText whether the sound matches the compiled text, so that its notes' locations are valid
     */
    private record Playback(UnrolledSound piece, boolean isSample, boolean inText, PlaybackProgress playing) {}

    private final SoundPreviewPlayer player;
    private final Runnable onChange;
    private final Runnable onProgress;

    private @Nullable Playback now;
    /**
     * A bit mask of muted voices. It applies only to the sound {@link #mutedIn}, so that others are not unexpectedly
     * silent.
     */
    private int muted;

    private String mutedIn = "";

    /**
     * @param onChange runs when a sound starts or reaches its end
     * @param onProgress runs as a sound advances
     */
    SoundPlayback(SoundPreviewPlayer player, Runnable onChange, Runnable onProgress) {
        this.player = player;
        this.onChange = onChange;
        this.onProgress = onProgress;
    }

    boolean isPlaying() {
        return now != null;
    }

    boolean isPlayingTune() {
        return now != null && now.piece().isTune();
    }

    /** Whether the sound that is playing is an old version, because the text has an error. */
    boolean isOutdated() {
        return now != null && !now.inText() && !now.isSample();
    }

    /** The sound that is playing, unless it is only an instrument's sample. */
    Optional<UnrolledSound> piece() {
        return now == null || now.isSample() ? Optional.empty() : Optional.of(now.piece());
    }

    /** The position in {@link #piece}, if there is one. */
    OptionalLong tick() {
        return now == null || now.isSample()
                ? OptionalLong.empty()
                : OptionalLong.of(now.playing().tick());
    }

    /** The text of the notes that sound at a tick. */
    List<Highlight> highlights(CompiledMmlFile compiled, long tick) {
        List<Highlight> lights = new ArrayList<>();
        if (now != null && now.inText()) {
            int silent = mutedOf(now.piece());
            for (UnrolledVoice voice : now.piece().voices()) {
                for (Location place :
                        voice.soundingAt(tick, silent).map(Note::places).orElse(List.of())) {
                    int start = compiled.offsetOf(place);
                    lights.add(new Highlight(start, start + place.length(), voice.colour()));
                }
            }
        }
        return lights;
    }

    void play(UnrolledSound piece, boolean isSample, long from) {
        PlaybackProgress playing = new PlaybackProgress(from, mutedOf(piece), this::progress);
        now = new Playback(piece, isSample, !isSample, playing);
        player.play(piece, from, playing);
        onChange.run();
    }

    void stop() {
        if (now != null) {
            player.stop(now.playing());
            now = null;
        }
    }

    private void progress() {
        if (now != null && now.playing().isOver()) {
            now = null;
            onChange.run();
        } else if (now != null) {
            onProgress.run();
        }
    }

    /** Plays a short sound without showing it. */
    void audition(UnrolledSound piece) {
        player.play(piece, 0, new PlaybackProgress(0, 0, () -> {}));
    }

    /**
     * Continues playback with the edited sound, from the same tick. If the edit has an error, the old version keeps
     * playing.
     */
    void followEdit(CompiledMmlFile compiled) {
        Playback old = now;
        if (old == null || old.isSample()) {
            return;
        }
        Optional<UnrolledSound> edited = compiled.piece(old.piece().name()).filter(UnrolledSound::isPlayable);
        if (edited.isEmpty()) {
            now = new Playback(old.piece(), false, false, old.playing());
        } else if (edited.get().score().bytes().equals(old.piece().score().bytes())) {
            now = new Playback(edited.get(), false, true, old.playing());
        } else {
            long tick = old.piece().wrapTick(old.playing().tick());
            play(edited.get(), false, edited.get().wrapTick(tick));
        }
    }

    int mutedOf(UnrolledSound piece) {
        return piece.name().equals(mutedIn) ? muted : 0;
    }

    /** Toggles a voice's mute, or with {@code solo}, that of all the other voices. */
    void toggleVoice(UnrolledSound piece, int number, boolean solo) {
        int others = ~(1 << number);
        int before = mutedOf(piece);
        muted = !solo ? before ^ (1 << number) : before == others ? 0 : others;
        mutedIn = piece.name();
        if (now != null) {
            now.playing().mute(mutedOf(now.piece()));
        }
    }
}
