package jobcon.vm.player;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Frame;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.spec.support.Plural;
import jobcon.vm.engine.Moment;
import jobcon.vm.player.desktop.ShortcutPlatform;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.player.view.BindingsEditor;
import jobcon.vm.player.view.DipSwitchPanel;
import jobcon.vm.player.view.GameScreen;
import jobcon.vm.player.view.InputFileChooser;
import jobcon.vm.player.view.KeyHintBar;
import jobcon.vm.player.view.PlainTextFileChooser;
import jobcon.vm.session.SessionListener.Status;

/** The player's window: lays out the components and performs the commands. Event thread only. */
final class PlayerWindow {

    private final PlayerMachine player;
    private final PlayerFrame frame;
    private final boolean singleGame;
    private final boolean opensGames;
    private final boolean ownsHistory;
    private final Peripherals peripherals;
    private final QuickSaveCommands quickSaves;
    private final PlaybackCommands playback;
    private final GameScreen screen;
    private final OverlayMessages messages;
    private final OverlayLabel state = new OverlayLabel("state");
    private final JPanel footer = new JPanel(new BorderLayout());
    private final DipSwitchPanel dip;
    private final OverlayPanel dipOverlay = new OverlayPanel("DIP switches", "Component.borderColor");
    private final OverlayPanel keysOverlay = new OverlayPanel("Keys and Gamepads", "Component.borderColor");
    private final PlayerMenus menus;
    private final OverlayPane stage;

    private volatile String title = "";
    private File folder = new File("").getAbsoluteFile();
    private Status status = new Status(false, false, 0, 0);
    private int slot = 1;
    private boolean paused;
    private boolean rewinding;
    private boolean choosingFile;
    private boolean hasKeysEditor;

    PlayerWindow(
            PlayerMachine player,
            Peripherals peripherals,
            Notifier notifier,
            PlayerOptions options,
            Set<PlayerCommand> omitted) {
        this.player = player;
        this.peripherals = peripherals;
        quickSaves = new QuickSaveCommands(options.folders, notifier, peripherals.fileThread(), player::post);
        playback = new PlaybackCommands(player, peripherals, options.folders, notifier);
        opensGames = !omitted.contains(PlayerCommand.OPEN);
        ownsHistory = !omitted.contains(PlayerCommand.QUICK_LOAD);
        screen = peripherals.screen();
        singleGame = options.singleGame;
        frame = new PlayerFrame(player::quit, this::open);
        dip = new DipSwitchPanel(options.dip, value -> player.post(session -> session.setDip(value)));
        dipOverlay.add(dip);
        messages = new OverlayMessages(this::perform, this::goTo, ownsHistory);
        List<JComponent> bottomUp = new ArrayList<>(List.of(dipOverlay, state));
        bottomUp.addAll(messages.labels());
        stage = new OverlayPane(screen, messages.reports(), keysOverlay, bottomUp);
        menus = new PlayerMenus(frame.getRootPane(), omitted, this::perform);
        if (ownsHistory) {
            addRewinding();
        }
        addFooter(new KeyHintBar(peripherals.controls()));
        addShortcuts();
        addListeners();
        frame.add(stage, BorderLayout.CENTER);
    }

    OverlayMessages messages() {
        return messages;
    }

    void show() {
        frame.fitAround(stage);
        frame.setVisible(true);
        frame.appEvents().register();
        screen.requestFocusInWindow();
    }

    void dispose() {
        messages.dispose();
        frame.dispose();
    }

    void showBuild(String name) {
        title = name;
        showTitle();
        messages.hideBuildError();
    }

    void showGame(String name) {
        showBuild(name);
        // A new game starts unpaused, unless the controls overlay or a file chooser is open.
        paused = false;
        postPause();
    }

    void showStatus(Status changed) {
        status = changed;
        dip.setValue(status.dip());
        showState();
    }

    /** Shows that a debugger has stopped or resumed the game. */
    void showPaused(boolean pause, int frames) {
        paused = pause;
        menus.setTicked(PlayerCommand.PAUSE, pause);
        status = new Status(pause, false, status.dip(), frames);
        showState();
    }

    private void showState() {
        List<String> words = new ArrayList<>();
        if (status.replaying()) {
            words.add("Replay");
        }
        if (rewinding) {
            words.add("Rewinding");
        } else if (status.paused() && paused) {
            words.add("Paused after " + Plural.count(status.frames(), "frame"));
            words.add("F5 plays, F7 steps");
        } else if (playback.isFast()) {
            words.add("Fast-forward ×" + PlaybackCommands.FAST_SPEED);
        }
        state.showText(String.join("  ·  ", words));
    }

    private void addRewinding() {
        new RewindKeyListener(held -> {
                    rewinding = held;
                    player.post(session -> session.setRewinding(held));
                    showState();
                })
                .listenTo(screen);
        keysOverlay.addFooter(RewindKeyListener.HINT + ". The menus have the other commands.");
    }

    private JPanel keysAndCommands(PlayerControls controls) {
        JLabel commands = new JLabel("F3 quick save  ·  F8 load  ·  F6 pause  ·  F10 fast-forward");
        commands.putClientProperty(FlatClientProperties.STYLE, "font: -1; border: 6,0,0,0");
        JPanel panel = new JPanel(new BorderLayout());
        panel.setOpaque(false);
        panel.add(new BindingsEditor(controls), BorderLayout.CENTER);
        commands.setVisible(ownsHistory);
        panel.add(commands, BorderLayout.PAGE_END);
        return panel;
    }

    private void addFooter(KeyHintBar hints) {
        hints.addPropertyChangeListener(
                KeyHintBar.HEIGHT_PROPERTY,
                change -> growHeight((int) change.getNewValue() - (int) change.getOldValue()));
        JButton allKeys = new JButton("Keys (F1)");
        allKeys.putClientProperty(FlatClientProperties.STYLE, "buttonType: toolBarButton; font: -1; margin: 2,8,2,8");
        allKeys.setFocusable(false);
        allKeys.addActionListener(event -> perform(PlayerCommand.KEYS));
        footer.add(hints, BorderLayout.CENTER);
        footer.add(allKeys, BorderLayout.LINE_END);
        frame.add(footer, BorderLayout.PAGE_END);
    }

    /** Resizes the window when the number of hint rows changes, so that the picture keeps its size. */
    private void growHeight(int pixels) {
        if (frame.isShowing() && !frame.isFullScreen() && frame.getExtendedState() == Frame.NORMAL) {
            frame.setSize(frame.getWidth(), frame.getHeight() + pixels);
        }
    }

    private void addShortcuts() {
        menus.onEscape(this::escape);
        for (int i = 0; i < DipSwitchPanel.SWITCHES; i++) {
            int bit = i;
            menus.bind(PlayerCommand.dipKey(ShortcutPlatform.current(), bit), () -> {
                dipOverlay.setVisible(true);
                dip.flip(bit);
            });
        }
    }

    private void addListeners() {
        if (opensGames) {
            frame.setTransferHandler(new FileDropHandler(this::open));
        }
        keysOverlay.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentShown(ComponentEvent event) {
                postPause();
            }

            @Override
            public void componentHidden(ComponentEvent event) {
                screen.requestFocusInWindow();
                postPause();
            }
        });
    }

    private void perform(PlayerCommand command) {
        int chosenSlot = slot;
        switch (command) {
            case OPEN -> runPaused(this::chooseGame);
            case SCREENSHOT -> player.post(session -> peripherals.runFiles().saveScreenshot(title, session.machine()));
            case SAVE_GIF ->
                player.post(session ->
                        peripherals.runFiles().saveGif(title, session.recordedRun(), Moment.of(session.machine())));
            case QUICK_SAVE -> player.post(session -> quickSaves.save(session, chosenSlot));
            case QUICK_LOAD -> player.post(session -> quickSaves.load(session, chosenSlot));
            case NEXT_SLOT -> stepSlot(1);
            case PREVIOUS_SLOT -> stepSlot(-1);
            case CONTINUE -> setPaused(false);
            case FAST_FORWARD -> toggleFastForward();
            case LOUDER -> playback.stepVolume(1);
            case QUIETER -> playback.stepVolume(-1);
            case SAVE_INPUT -> runPaused(this::saveInput);
            case QUIT -> player.quit();
            case PAUSE -> setPaused(!paused);
            case STEP -> step();
            case RESET -> player.reset();
            case AFRESH -> startAfresh();
            case MUTE -> toggleMute();
            case KEYS -> toggleKeys();
            case DIP_SWITCHES -> dipOverlay.setVisible(!dipOverlay.isVisible());
            case FULL_SCREEN -> toggleFullScreen();
        }
    }

    private void stepSlot(int steps) {
        slot = Math.floorMod(slot - 1 + steps, QuickSaveCommands.SLOTS) + 1;
        messages.showNotice("Quick-save slot " + slot + " of " + QuickSaveCommands.SLOTS);
    }

    private void toggleFastForward() {
        playback.toggleFastForward();
        menus.setTicked(PlayerCommand.FAST_FORWARD, playback.isFast());
        showState();
    }

    private void startAfresh() {
        player.startAfresh();
        setPaused(false);
        messages.showNotice("Started afresh");
    }

    private void goTo(Moment moment) {
        setPaused(true);
        player.post(session -> session.goTo(moment));
    }

    private void setPaused(boolean pause) {
        paused = pause;
        postPause();
    }

    /** The game also pauses while the controls overlay or a file chooser is open. */
    private void postPause() {

        menus.setTicked(PlayerCommand.PAUSE, paused);
        player.setPaused(paused, keysOverlay.isVisible() || choosingFile);
        showState();
    }

    private void step() {
        setPaused(true);
        player.stepFrame();
    }

    private void toggleMute() {
        boolean muted = !peripherals.isMuted();
        peripherals.setMuted(muted);
        menus.setTicked(PlayerCommand.MUTE, muted);
        showTitle();
        messages.showNotice(muted ? "Sound off" : "Sound on");
    }

    /** The editor is made at its first use, which keeps it out of a game's start. */
    private void toggleKeys() {
        if (!hasKeysEditor) {
            hasKeysEditor = true;
            keysOverlay.add(keysAndCommands(peripherals.controls()));
        }
        keysOverlay.setVisible(!keysOverlay.isVisible());
        if (keysOverlay.isVisible()) {
            dipOverlay.setVisible(false);
            keysOverlay.transferFocus();
        }
    }

    private void toggleFullScreen() {
        boolean full = !frame.isFullScreen();
        frame.getJMenuBar().setVisible(!full);
        footer.setVisible(!full);
        frame.toggleFullScreen();
        screen.requestFocus();
        if (full) {
            messages.showNotice("Esc leaves full screen");
        } else {
            messages.hideNotice();
        }
    }

    /** Closes the front overlay or, if none is open, leaves full screen. */
    private void escape() {
        Optional<OverlayPanel> open = Stream.of(keysOverlay, dipOverlay)
                .filter(JComponent::isVisible)
                .findFirst()
                .or(messages::lastOpen);
        if (open.isPresent()) {
            open.get().setVisible(false);
        } else if (frame.isFullScreen()) {
            toggleFullScreen();
        }
    }

    private void runPaused(Runnable chooser) {
        if (frame.isFullScreen()) {
            toggleFullScreen();
        }
        choosingFile = true;
        postPause();
        chooser.run();
        choosingFile = false;
        postPause();
    }

    private void chooseGame() {
        JFileChooser chooser = new PlainTextFileChooser(folder, "Cartridges and sources", "cart", "asm");
        if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
            open(chooser.getSelectedFile());
        }
    }

    private void saveInput() {
        new InputFileChooser(folder)
                .askToSave(frame)
                .ifPresent(file -> player.post(session -> peripherals
                        .runFiles()
                        .saveInput(file, session.recordedRun(), QuickSaveCommands.caveat(session))));
    }

    private void open(File file) {
        if (!opensGames) {
            return;
        }
        folder = Optional.ofNullable(file.getAbsoluteFile().getParentFile()).orElse(folder);
        player.open(file);
        // After a drop, the file manager would keep the keyboard focus.
        frame.toFront();
    }

    private void showTitle() {
        String name = title.isEmpty() ? "Jobcon" : singleGame ? title : title + " - Jobcon";
        frame.setTitle(name + (peripherals.isMuted() ? " (muted)" : ""));
    }
}
