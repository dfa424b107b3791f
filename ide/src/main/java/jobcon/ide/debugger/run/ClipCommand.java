package jobcon.ide.debugger.run;

import javax.swing.SwingUtilities;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.DebugSession;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.IdeServices;
import jobcon.vm.capture.Album;
import jobcon.vm.capture.Clips;
import jobcon.vm.history.Moment;

/** Saves the ten seconds before the moment on show as a GIF. */
record ClipCommand(IdeServices host, DebugModel model, DebugSession session) {
    void bind() {
        Clips clips = new Clips(
                Album.of(host.workspace().folders()),
                text -> SwingUtilities.invokeLater(() -> host.notice(text)),
                text -> SwingUtilities.invokeLater(() -> host.error("Cannot save the GIF", text)));
        host.commands()
                .on(
                        Command.SAVE_GIF,
                        () -> model.post(debugger -> clips.save(
                                debugger.machine().cartridge().title(),
                                debugger.past(),
                                Moment.of(debugger.machine()))));
        host.onClose(clips::close);
        session.onChange(this::enable);
        enable();
    }

    private void enable() {
        host.commands().setEnabled(Command.SAVE_GIF, session.isOn());
    }
}
