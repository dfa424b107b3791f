/** A whole-number scale is chosen if it gives at least this share of the side that there is room for. */
const WHOLE_SCALE_SHARE = 0.9;

/**
 * The picture, as large as the stage allows. A fractional scale is "sharp bilinear": a copy is enlarged by the next
 * whole number with no smoothing, and the browser shrinks that smoothly. Only the borders between pixels are blended.
 */
class Screen {
  canvas = element("screen");
  context = this.canvas.getContext("2d", { alpha: false });
  image = this.context.createImageData(this.canvas.width, this.canvas.height);
  pixels = new Int32Array(this.image.data.buffer);
  enlarged = element("enlarged");
  enlargedContext = this.enlarged.getContext("2d", { alpha: false });
  ratio = 0;

  constructor() {
    // The stage can move and keep its size.
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(element("stage"));
    observer.observe(document.body);
  }

  show(picture) {
    // Moving to another monitor can change the ratio and no size.
    if (this.ratio !== devicePixelRatio) {
      this.fit();
    }
    this.pixels.set(picture);
    this.context.putImageData(this.image, 0, 0);
    this.enlarge();
  }

  enlarge() {
    if (!this.enlarged.hidden) {
      this.enlargedContext.imageSmoothingEnabled = false;
      this.enlargedContext.drawImage(this.canvas, 0, 0, this.enlarged.width, this.enlarged.height);
    }
  }

  /** `room` and `side` are in the display's own pixels. */
  fit() {
    const ratio = (this.ratio = devicePixelRatio);
    const native = this.canvas.width;
    const stage = element("stage").getBoundingClientRect();
    const room = Math.floor(Math.min(stage.width, stage.height) * ratio + 0.1);
    const whole = room - (room % native);
    const side = whole >= room * WHOLE_SCALE_SHARE ? whole : room;
    const centred = (start, length) => Math.round((start + length / 2) * ratio - side / 2) / ratio - start;
    const style = element("stage").style;
    style.setProperty("--side", side / ratio + "px");
    style.setProperty("--left", centred(stage.left, stage.width) + "px");
    style.setProperty("--top", centred(stage.top, stage.height) + "px");

    this.enlarged.hidden = side === whole;
    this.enlarged.width = this.enlarged.height = Math.ceil(side / native) * native;
    this.enlarge();
  }
}
