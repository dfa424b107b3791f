const AXIS_PUSHED = 0.5;

/** A browser reports a hat as one axis: eight steps from -1 to 1, clockwise from up, and more than 1 at rest. */
const HAT_STEPS = [["up"], ["up", "right"], ["right"], ["down", "right"], ["down"], ["down", "left"], ["left"], ["up", "left"]];
const HAT_AT_REST = 1.1;
const HAT_STEP_TOLERANCE = 0.1;

/** What is printed on the first twelve buttons of a standard gamepad. Its makers are known by their USB vendor ids. */
const BUTTON_CAPTIONS = [
  [/054c|playstation|dualshock|dualsense/i, "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3"],
  [/057e|nintendo|joy-con/i, "B A Y X L R ZL ZR − + LS RS"],
  [/^/, "A B X Y LB RB LT RT Back Start LS RS"],
];

/** Turns one gamepad's state into named inputs: "button.3", "stick.up", "hat.left", "axis.2.+". */
class GamepadReader {
  /** The indexes of the axes that have shown themselves to be hats. */
  hats = new Set();
  stickBits = 0;
  held = [];
  /** Those of `held` that were not held at the read before. */
  pressed = [];

  constructor(gamepad) {
    this.index = gamepad.index;
    this.model = String(gamepad.id);
    this.standard = gamepad.mapping === "standard";
  }

  read(gamepad, fourWay) {
    gamepad.axes.forEach((value, axis) => value > HAT_AT_REST && this.hats.add(axis));
    const held = [
      ...gamepad.buttons.flatMap((button, index) => (button.pressed ? ["button." + index] : [])),
      ...this.readStick(gamepad.axes, fourWay),
      ...gamepad.axes.flatMap((value, axis) => this.readAxis(axis, value)),
    ];
    this.pressed = held.filter(input => !this.held.includes(input));
    this.held = held;
  }

  /** The first two axes are read together, by their angle. */
  readStick(axes, fourWay) {
    const [x, y] = [0, 1].map(axis => (this.hats.has(axis) ? 0 : axes[axis] ?? 0));
    this.stickBits = Jobcon.directions(fourWay, x, y, this.stickBits);
    return DIRECTIONS.filter(way => this.stickBits & controlOf("p1." + way).bit).map(way => "stick." + way);
  }

  readAxis(axis, value) {
    if (this.hats.has(axis)) {
      const step = ((value + 1) / 2) * (HAT_STEPS.length - 1);
      const ways = Math.abs(step - Math.round(step)) < HAT_STEP_TOLERANCE ? HAT_STEPS[Math.round(step)] : null;
      return (ways ?? []).map(way => "hat." + way);
    }
    return axis >= 2 && Math.abs(value) > AXIS_PUSHED ? [`axis.${axis}.${value > 0 ? "+" : "-"}`] : [];
  }

  captionOf(input) {
    const [kind, which, sign] = input.split(".");
    switch (kind) {
      case "stick":
        return "Stick " + ARROWS[which];
      case "hat":
        return ARROWS[which];
      case "axis":
        return `Axis ${Number(which) + 1}${sign}`;
      default:
        return (this.standard && this.standardCaptions()[which]) || `Button ${Number(which) + 1}`;
    }
  }

  standardCaptions() {
    const [, captions] = BUTTON_CAPTIONS.find(([maker]) => maker.test(this.model));
    return [...captions.split(" "), ARROWS.up, ARROWS.down, ARROWS.left, ARROWS.right];
  }
}
