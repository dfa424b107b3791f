const DIP_SWITCHES = 8;
const HINTS = {
  Coin: ["coin"],
  Start: ["p1.start"],
  Move: ["p1.left", "p1.up", "p1.down", "p1.right"],
  Fire: ["p1.a"],
  "Button B": ["p1.b"],
};

/** The line of hints, and the dialog of keys and switches. */
class Controls {
  dialog = element("controls");
  buttons = new Map();
  /** The control that the next key will be given to. */
  choosing = null;
  dip = 0;

  constructor(keyboard) {
    this.keyboard = keyboard;
    for (const first of CONTROLS.filter(control => control.pad === 0)) {
      const name = first.id.replace("p1.", "");
      element("keys").append(make("tr", make("th", name), this.cellOf(first), this.cellOf(controlOf("p2." + name))));
    }
    for (let bit = 0; bit < DIP_SWITCHES; bit++) {
      const lever = Object.assign(make("input"), { type: "checkbox", onchange: () => (this.dip ^= 1 << bit) });
      element("dip").append(make("label", lever, String(bit + 1)));
    }
    element("four-way").checked = storage.read("four-way") === "true";
    element("four-way").onchange = event => storage.write("four-way", String(event.target.checked));
    element("default-keys").onclick = () => {
      keyboard.restoreDefaults();
      this.choose(null);
    };
    addEventListener("keydown", event => this.choosing && this.give(event), true);
    this.dialog.onclose = () => this.choose(null);
    this.choose(null);
  }

  toggle() {
    this.dialog.open ? this.dialog.close() : this.dialog.showModal();
  }

  cellOf(control) {
    if (!control) {
      return make("td");
    }
    this.buttons.set(control, Object.assign(make("button"), { onclick: () => this.choose(control) }));
    return make("td", this.buttons.get(control));
  }

  give(event) {
    event.preventDefault();
    event.stopPropagation();
    if (!RESERVED_KEYS.test(event.code)) {
      this.keyboard.assign(this.choosing, keyName(event));
    }
    this.choose(null);
  }

  choose(control) {
    this.choosing = control;
    const caps = each => this.keyboard.keys.get(each).map(name => make("kbd", name));
    this.buttons.forEach((button, each) => {
      const shown = each === control ? ["Press a key"] : caps(each);
      button.replaceChildren(...(shown.length > 0 ? shown : ["None"]));
    });
    const hints = Object.entries(HINTS).map(([meaning, ids]) =>
      make("span", ...ids.flatMap(id => caps(controlOf(id)).slice(0, id === "p1.a" ? 2 : 1)), meaning));
    element("hints").replaceChildren(...hints, make("span", make("kbd", "F1"), "All keys"));
  }
}
