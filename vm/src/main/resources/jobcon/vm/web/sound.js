const SAMPLE_RATE = 48000;
const FULL_SCALE = 32768;
const NO_SOUND = "Playing without sound: the browser has no sound device.";

/** Web Audio, which a browser starts only after a gesture. The game never waits for it. */
class Sound {
  queue = new Jobcon.SoundQueue();
  context = null;
  warned = false;
  muted = false;

  constructor() {
    // A finger counts as a gesture only when it lifts.
    for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
    addEventListener("focus", () => this.resumeUnasked());
    document.addEventListener("visibilitychange", () =>
      (document.hidden ? this.context?.suspend().catch(() => {}) : this.resumeUnasked()));
  }

  get running() {
    return this.context?.state === "running";
  }

  /** Every gesture tries again, whatever failed before. */
  async wake() {
    if (this.running) {
      return;
    }
    try {
      if (!this.context || this.context.state === "closed") {
        this.open();
      }
      await this.context.resume();
    } catch (failure) {
      // Not every key counts as a gesture.
      if (failure.name !== "NotAllowedError") {
        this.warn();
      }
    }
  }

  open() {
    // By default an iPhone's silent switch mutes Web Audio.
    if (navigator.audioSession) {
      navigator.audioSession.type = "playback";
    }
    const context = (this.context = new AudioContext({ sampleRate: SAMPLE_RATE }));
    // A new context's clock starts at 0.
    this.queue = new Jobcon.SoundQueue();
    context.onstatechange = () => (this.running ? notice.withdraw(NO_SOUND) : this.resumeUnasked());
    context.onerror = () => {
      this.warn();
      context.close().catch(() => {});
    };
  }

  /** After a call or an alarm on iOS, or a hidden tab. If the browser refuses, the next gesture tries again. */
  resumeUnasked() {
    if (!document.hidden && ["suspended", "interrupted"].includes(this.context?.state)) {
      this.context.resume().catch(() => {});
    }
  }

  warn() {
    if (!this.warned) {
      notice.show(NO_SOUND);
    }
    this.warned = true;
  }

  addFrameOf(machine) {
    if (this.running && !this.muted) {
      this.queue.addFrameOf(machine);
    }
  }

  /** Hands the device what it will need before the next refresh. */
  feed() {
    let start;
    while (this.running && (start = this.queue.next(this.context.currentTime)) >= 0) {
      const chunk = this.queue.chunk();
      const buffer = this.context.createBuffer(1, chunk.length, SAMPLE_RATE);
      const samples = buffer.getChannelData(0);
      for (let i = 0; i < chunk.length; i++) {
        samples[i] = chunk[i] / FULL_SCALE;
      }
      const source = new AudioBufferSourceNode(this.context, { buffer });
      source.connect(this.context.destination);
      source.start(start);
    }
  }
}
