package jobcon.ide.art.sound;

import javax.swing.SwingUtilities;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.vm.player.audio.JavaSoundSink;

/** Creates one window's sound panels. They share a {@link SoundPreviewPlayer}, so only one sound plays at a time. */
public final class SoundPanelFactory implements SoundToolsPanel.Factory {
    private final IdeServices host;
    private final SoundPreviewPlayer player;
    private final BackgroundWorker background = new BackgroundWorker();

    public SoundPanelFactory(IdeServices host) {
        this.host = host;
        player = new SoundPreviewPlayer(
                JavaSoundSink::new, notice -> SwingUtilities.invokeLater(() -> host.notice(notice)));
        host.onClose(player::close);
        host.onClose(background::close);
    }

    @Override
    public SoundToolsPanel toolsFor(TextBuffer buffer, SoundToolsPanel.TextEditor text) {
        return new SoundPanel(host, buffer, text, player, background);
    }
}
