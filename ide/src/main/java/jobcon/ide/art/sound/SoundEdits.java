package jobcon.ide.art.sound;

import java.util.Random;
import jobcon.assembler.source.Location;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.SoundToolsPanel.TextEditor;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.text.TextChange;

/** The sound panel's edits of whole sounds and instruments. Each changes the text, and then plays the result. */
final class SoundEdits {
    private final SoundPanel panel;
    private final TextBuffer buffer;
    private final TextEditor text;
    private final MmlBufferCompiler compiler;
    private final SoundPlayback playback;
    private final BackgroundWorker background;
    private final Random random = new Random();

    SoundEdits(
            SoundPanel panel,
            TextBuffer buffer,
            TextEditor text,
            MmlBufferCompiler compiler,
            SoundPlayback playback,
            BackgroundWorker background) {
        this.panel = panel;
        this.buffer = buffer;
        this.text = text;
        this.compiler = compiler;
        this.playback = playback;
        this.background = background;
    }

    void write(InstrumentLevels drawn) {
        text.focus();
        compiler.whenCompiled(() -> panel.focus().definition().ifPresent(definition -> {
            if (!drawn.equals(InstrumentLevels.of(definition.instrument()))) {
                Location place = definition.levels();
                buffer.replace(compiler.compiled().offsetOf(place), place.length(), drawn.text());
            }
            compiler.whenCompiled(() -> {
                // A playing tune picks up the edit in SoundPlayback.followEdit.
                if (!playback.isPlayingTune()) {
                    panel.focus()
                            .effect()
                            .ifPresentOrElse(
                                    effect -> playback.play(effect, false, 0),
                                    () -> panel.focus()
                                            .definition()
                                            .ifPresent(found -> playback.play(
                                                    compiler.compiled().sampleOf(found), true, 0)));
                }
            });
        }));
    }

    void add(SoundPreset preset) {
        compiler.whenCompiled(() -> {
            String added = preset.text(compiler::isTaken);
            String old = buffer.text();
            String gap = old.isEmpty() || old.endsWith("\n\n") ? "" : old.endsWith("\n") ? "\n" : "\n\n";
            playback.stop();
            buffer.replace(old.length(), 0, gap + added);
            int end = buffer.text().length() - 1;
            text.select(end, end);
            if (preset == SoundPreset.TUNE) {
                compiler.whenCompiled(() -> panel.startNoteEntry(end));
            } else {
                text.focus();
                compiler.whenCompiled(() -> panel.playFocus(0));
            }
        });
    }

    void vary() {
        text.focus();
        compiler.whenCompiled(() -> panel.focus().effect().ifPresent(effect -> {
            CompiledMmlFile from = compiler.compiled();
            long version = buffer.version();
            background.run(() -> EffectRandomiser.of(from, effect, random), varied -> {
                if (varied.isEmpty()) {
                    panel.notice(effect.name() + " has nothing that can be varied");
                } else if (compiler.isCurrent() && version == buffer.version()) {
                    playback.stop();
                    TextChange change = varied.get();
                    buffer.replace(change.offset(), change.removed().length(), change.inserted());
                    compiler.whenCompiled(() -> panel.playFocus(0));
                }
            });
        }));
    }
}
