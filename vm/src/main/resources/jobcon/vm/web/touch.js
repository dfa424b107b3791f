/** How far outside a button, in its own radii, a thumb still presses it. Between two, it presses both. */
const THUMB_REACH = 1.35;

/** The first player's pad on a touch screen. A finger may slide from one button to the next. */
class TouchPad {
  /** From each pointer to the bits that it holds. */
  fingers = new Map();
  tapped = 0;

  constructor() {
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", event => event.pointerType === "touch" && document.body.classList.add("touch"));
    for (const part of element("touch").children) {
      part.addEventListener("pointerdown", event => {
        part.setPointerCapture(event.pointerId);
        this.tapped |= this.move(part, event);
      });
      part.addEventListener("pointermove", event => this.fingers.has(event.pointerId) && this.move(part, event));
      for (const end of ["pointerup", "pointercancel", "lostpointercapture"]) {
        part.addEventListener(end, event => this.lift(event));
      }
      // A long press would otherwise open a menu or a magnifier.
      part.addEventListener("contextmenu", event => event.preventDefault());
      part.addEventListener("touchstart", event => event.preventDefault());
    }
  }

  get held() {
    return [...this.fingers.values()].reduce((all, bits) => all | bits, 0);
  }

  move(part, event) {
    const offsetIn = target => {
      const box = target.getBoundingClientRect();
      return [(2 * (event.clientX - box.left)) / box.width - 1, (2 * (event.clientY - box.top)) / box.height - 1];
    };
    let bits = 0;
    if (part.id === "dpad") {
      // Doubled, so that the dead zone is smaller than the middle of the cross.
      const [x, y] = offsetIn(part);
      bits = Jobcon.directions(element("four-way").checked, 2 * x, 2 * y, this.fingers.get(event.pointerId) ?? 0);
    } else {
      const reach = part.id === "faces" ? THUMB_REACH : 1;
      for (const button of part.children) {
        const [x, y] = offsetIn(button);
        const distance = part.id === "faces" ? Math.hypot(x, y) : Math.abs(x);
        bits |= distance <= reach ? controlOf(button.dataset.holds).bit : 0;
      }
    }
    this.fingers.set(event.pointerId, bits);
    this.light();
    return bits;
  }

  lift(event) {
    this.fingers.delete(event.pointerId);
    this.light();
  }

  releaseAll() {
    this.fingers.clear();
    this.tapped = 0;
    this.light();
  }

  light() {
    for (const shape of element("touch").querySelectorAll("[data-holds], [data-lit]")) {
      shape.classList.toggle("held", (this.held & controlOf(shape.dataset.holds ?? shape.dataset.lit).bit) !== 0);
    }
  }

  sampleInto(pads) {
    pads[0] |= this.held | this.tapped;
    this.tapped = 0;
  }
}
