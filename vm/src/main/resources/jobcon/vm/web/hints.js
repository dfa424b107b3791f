/** What the hints list for a game that names no controls. */
const PLAIN_NAMES = [
  { label: "Move", controls: DIRECTIONS.map(way => controlOf("p1." + way)) },
  ...["A", "B", "X", "Y"].map(letter => ({ label: "Button " + letter, controls: [controlOf("p1." + letter.toLowerCase())] })),
  ...["p1.start", "p1.select", "coin"].map(controlOf).map(control => ({ label: plainNameOf(control), controls: [control] })),
];

/** The line that says what to press on the keyboard or the gamepad, whichever is in use. */
class Hints {
  constructor(keyboard, gamepads) {
    this.keyboard = keyboard;
    this.gamepads = gamepads;
    device.addEventListener("change", () => this.render());
    gamepads.addEventListener("change", () => this.render());
    this.render();
  }

  render() {
    const source = device.name === "gamepad" ? this.gamepads : this.keyboard;
    const hints = (NAMES.length > 0 ? NAMES : PLAIN_NAMES).flatMap(name => this.hintsFor(name, source));
    const more = source === this.keyboard ? [make("span", make("kbd", "F1"), make("span", "Controls"))] : [];
    element("hints").replaceChildren(...hints, ...more);
  }

  /** A name that both players share is shown for the first who has the device. */
  hintsFor({ label, controls }, source) {
    const usable = controls.filter(control => source.captionsOf(control));
    if (usable.length === 0) {
      return [];
    }
    const pad = Math.min(...usable.map(control => control.pad));
    const place = control => (DIRECTIONS.includes(buttonOf(control)) ? DIRECTIONS.indexOf(buttonOf(control)) : DIRECTIONS.length);
    const caps = usable
      .filter(control => control.pad === pad)
      .sort((one, other) => place(one) - place(other))
      .map(control => make("kbd", source.captionsOf(control)[0] ?? "None"));
    return [make("span", ...caps, make("span", pad === 0 ? label : `${label} (player 2)`))];
  }
}

/** A page in a frame gets keys only while the frame has the focus. */
function showWhenKeyboardIsElsewhere() {
  const update = () => {
    const elsewhere = window !== window.top && device.name === "keyboard" && !document.hasFocus();
    element("unfocused").hidden = !elsewhere;
  };
  addEventListener("focus", update);
  addEventListener("blur", update);
  device.addEventListener("change", update);
  update();
}
