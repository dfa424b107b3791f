/** How far outside a button, in its own radii, a thumb still presses it. Between two, it presses both. */
const THUMB_REACH = 1.35;

const controlOfShape = shape => controlOf(shape.dataset.holds ?? shape.dataset.lit);

/** The first player's pad on a touch screen. A finger may slide from one button to the next. */
class TouchPad {
  /** From each pointer to the bits that it holds. */
  fingers = new Map();
  tapped = 0;
  /** The bits of the directions that are shown. */
  directions = 0;

  constructor() {
    this.showNamedControls();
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

  /** Removes the buttons that the game does not name, and labels the others. */
  showNamedControls() {
    for (const shape of this.shapes) {
      const control = controlOfShape(shape);
      if (!isShown(control)) {
        shape.remove();
      } else if (labelOf(control)) {
        // The button's own name stays, since the game may say "press A".
        const ownName = shape.textContent;
        const repeats = ownName.length !== 1 && labelOf(control).toLowerCase().includes(ownName.toLowerCase());
        shape.replaceChildren(...(repeats ? [] : [make("small", ownName)]), make("span", labelOf(control)));
      }
    }
    for (const part of element("touch").children) {
      part.dataset.count = part.children.length;
      part.hidden = part.children.length === 0;
    }
    element("touch").classList.toggle("named", NAMES.length > 0);

    const dpad = element("dpad");
    const arms = [...dpad.children].map(controlOfShape);
    const has = (...ways) => arms.some(arm => ways.includes(buttonOf(arm)));
    this.directions = arms.reduce((bits, arm) => bits | arm.bit, 0);
    dpad.dataset.axes = (has("left", "right") ? "x" : "") + (has("up", "down") ? "y" : "");
    // A cross with one label for all its arms shows the label once, in the middle.
    if (dpad.dataset.axes === "xy" && new Set(arms.map(labelOf)).size === 1) {
      dpad.querySelectorAll("span").forEach(label => label.remove());
      dpad.append(make("span", labelOf(arms[0])));
    }
  }

  get shapes() {
    return element("touch").querySelectorAll("[data-holds], [data-lit]");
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
      const [x, y] = offsetIn(part).map((offset, axis) => (part.dataset.axes.includes("xy"[axis]) ? 2 * offset : 0));
      bits = this.directions & Jobcon.directions(element("four-way").checked, x, y, this.fingers.get(event.pointerId) ?? 0);
    } else {
      const distanceTo = button => (part.id === "faces" ? Math.hypot(...offsetIn(button)) : Math.abs(offsetIn(button)[0]));
      const within = reach => [...part.children]
        .filter(button => distanceTo(button) <= reach)
        .reduce((all, button) => all | controlOfShape(button).bit, 0);
      bits = within(1) || (part.id === "faces" ? within(THUMB_REACH) : 0);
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
    for (const shape of this.shapes) {
      shape.classList.toggle("held", (this.held & controlOfShape(shape).bit) !== 0);
    }
  }

  sampleInto(pads) {
    pads[0] |= this.held | this.tapped;
    this.tapped = 0;
  }
}
