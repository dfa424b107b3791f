/** The picture, at a whole number of the display's own pixels for each of the game's. */
class Screen {
  canvas = element("screen");
  context = this.canvas.getContext("2d", { alpha: false });
  image = this.context.createImageData(this.canvas.width, this.canvas.height);
  pixels = new Int32Array(this.image.data.buffer);
  ratio = 0;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(element("stage"));
  }

  show(picture) {
    // Moving to another monitor can change the ratio and no size.
    if (this.ratio !== devicePixelRatio) {
      this.fit();
    }
    this.pixels.set(picture);
    this.context.putImageData(this.image, 0, 0);
  }

  fit() {
    const ratio = (this.ratio = devicePixelRatio);
    const stage = element("stage").getBoundingClientRect();
    const room = Math.floor(Math.min(stage.width, stage.height) * ratio + 0.1);
    const side = room < this.canvas.width ? room : room - (room % this.canvas.width);
    const centred = (start, length) => Math.round((start + length / 2) * ratio - side / 2) / ratio - start;
    Object.assign(this.canvas.style, {
      width: side / ratio + "px",
      height: side / ratio + "px",
      left: centred(stage.left, stage.width) + "px",
      top: centred(stage.top, stage.height) + "px",
    });
    element("stage").style.setProperty("--side", this.canvas.style.width);
  }
}
