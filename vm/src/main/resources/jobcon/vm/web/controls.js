const DIP_SWITCHES = 8;

/** The dialog that lists and changes the controls of one device at a time, and has the DIP switches. */
class Controls {
  dialog = element("controls");
  /** The name of the device that is listed. */
  tab = "keyboard";
  /** From a control to its button in the table. */
  buttons = new Map();
  /** The control that the next key or gamepad input will be given to. */
  choosing = null;
  dip = 0;

  constructor(keyboard, gamepads) {
    this.keyboard = keyboard;
    this.gamepads = gamepads;
    this.hints = new Hints(keyboard, gamepads);
    for (let bit = 0; bit < DIP_SWITCHES; bit++) {
      const lever = Object.assign(make("input"), { type: "checkbox", onchange: () => (this.dip ^= 1 << bit) });
      element("dip").append(make("label", lever, String(bit + 1)));
    }
    element("four-way").checked = settings.read("fourWay") === true;
    element("four-way").onchange = event => settings.write("fourWay", event.target.checked);
    element("default-keys").onclick = () => {
      this.source.restoreDefaults();
      this.choose(null);
    };
    for (const button of element("tabs").children) {
      button.onclick = () => this.list(button.value);
    }
    addEventListener("keydown", event => this.choosing && this.giveKey(event), true);
    gamepads.addEventListener("press", event => this.giveInput(event.detail));
    gamepads.addEventListener("change", () => this.tab === "gamepad" && this.list("gamepad"));
    device.addEventListener("change", () => device.name === "gamepad" && this.tab !== "gamepad" && this.list("gamepad"));
    this.dialog.onclose = () => this.choose(null);
  }

  get source() {
    return this.tab === "gamepad" ? this.gamepads : this.keyboard;
  }

  toggle() {
    if (this.dialog.open) {
      this.dialog.close();
    } else {
      this.list(device.name);
      this.dialog.showModal();
    }
  }

  list(tab) {
    this.tab = this.dialog.dataset.tab = tab;
    for (const button of element("tabs").children) {
      button.setAttribute("aria-pressed", button.value === tab);
    }
    const shown = CONTROLS.filter(control => isShown(control) && (tab !== "touch" || control.pad === 0));
    const pads = shown.some(control => control.pad === 1) ? [0, 1] : [0];
    element("players").hidden = pads.length === 1;
    this.buttons.clear();
    element("keys").replaceChildren(...[...new Set(shown.map(buttonOf))].map(button => {
      const controls = shown.filter(control => buttonOf(control) === button);
      const cells = pads.map(pad => this.cellOf(controls.find(control => control.pad === pad)));
      return make("tr", this.headingOf(controls), ...cells);
    }));
    this.choose(null);
  }

  /** For one button of both players, who may use it for different things. */
  headingOf(controls) {
    const button = buttonOf(controls[0]);
    const label = [...new Set(controls.map(labelOf))].join(" / ");
    if (!label) {
      return Object.assign(make("th", button), { className: "unnamed" });
    }
    return make("th", label, ...(button in ARROWS && this.tab !== "touch" ? [" ", make("small", button)] : []));
  }

  cellOf(control) {
    if (!control) {
      return make("td");
    }
    if (this.tab === "touch") {
      return make("td", make("kbd", ARROWS[buttonOf(control)] ?? plainNameOf(control)));
    }
    this.buttons.set(control, Object.assign(make("button"), { onclick: () => this.choose(control === this.choosing ? null : control) }));
    return make("td", this.buttons.get(control));
  }

  giveKey(event) {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) {
      // The Enter that chose the control is still held.
      return;
    }
    if (this.tab === "keyboard" && !RESERVED_KEYS.test(event.code)) {
      this.give(keyName(event));
    } else {
      this.choose(null);
    }
  }

  giveInput({ player, input }) {
    if (this.choosing && this.tab === "gamepad" && this.gamepads.playerOf(this.choosing) === player) {
      this.give(input);
    }
  }

  give(name) {
    const control = this.choosing;
    const loser = this.source.assign(control, name);
    this.choose(null);
    if (loser) {
      const rest = this.source.captionsOf(loser).length === 0 ? `, which now has no ${this.tab === "gamepad" ? "button" : "key"}` : "";
      element("taken").textContent = `${this.source.captionsOf(control)[0]} was taken from ${describe(loser)}${rest}.`;
    }
  }

  choose(control) {
    this.choosing = control;
    element("taken").textContent = "";
    this.buttons.forEach((button, each) => {
      const captions = this.source.captionsOf(each);
      button.disabled = !captions;
      if (each === control) {
        button.replaceChildren(this.tab === "gamepad" ? "Press or push" : "Press a key");
      } else if (captions?.length > 0) {
        button.replaceChildren(...captions.map(caption => make("kbd", caption)));
      } else {
        button.replaceChildren(captions ? "None" : "No gamepad");
      }
    });
    this.hints.render();
  }
}
