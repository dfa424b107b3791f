package jobcon.ide.art.sound;

import javax.swing.SwingUtilities;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.SoundTools;
import jobcon.ide.workspace.Buffer;
import jobcon.vm.player.audio.SystemAudio;

/** Creates one window's sound panels. They share a {@link Jukebox}, so only one sound plays at a time. */
public final class SoundStudio implements SoundTools.Maker {
    private final IdeServices host;
    private final Jukebox jukebox;
    private final Background background = new Background();

    public SoundStudio(IdeServices host) {
        this.host = host;
        jukebox = new Jukebox(SystemAudio::new, notice -> SwingUtilities.invokeLater(() -> host.notice(notice)));
        host.onClose(jukebox::close);
        host.onClose(background::close);
    }

    @Override
    public SoundTools toolsFor(Buffer buffer, SoundTools.Text text) {
        return new SoundPanel(host, buffer, text, jukebox, background);
    }
}
