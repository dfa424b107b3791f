const SAMPLE_RATE = 48000;
const FULL_SCALE = 32768;

/** Web Audio, which a browser starts only after a gesture. The game never waits for it. */
class Sound {
  queue = new Jobcon.SoundQueue();
  context = null;
  lost = false;
  muted = false;

  constructor() {
    // A finger counts as a gesture only when it lifts.
    for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake(), true);
    }
    document.addEventListener("visibilitychange", () =>
      this.context?.[document.hidden ? "suspend" : "resume"]().catch(() => this.lose()));
  }

  get running() {
    return this.context?.state === "running";
  }

  wake() {
    if (this.running || this.lost) {
      return;
    }
    try {
      this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      this.context.onerror = () => this.lose();
      this.context.resume().catch(() => this.lose());
    } catch {
      this.lose();
    }
  }

  lose() {
    if (!this.lost) {
      notice.show("Playing without sound: the browser has no sound device.");
    }
    this.lost = true;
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
