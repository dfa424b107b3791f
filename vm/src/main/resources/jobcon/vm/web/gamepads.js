const STANDARD_BUTTONS = 16;

/** A gamepad's bindings go by the name of a button, so they serve either player. */
const GAMEPAD_CONTROLS = new Map(CONTROLS.filter(control => control.pad === 0).map(control => [buttonOf(control), control]));

function defaultInputs(standard) {
  const inputsOf = (button, control) => {
    const buttons = [...Array(STANDARD_BUTTONS).keys()]
      .filter(index => Jobcon.gamepadButton(index) === control.bit)
      .map(index => "button." + index);
    return DIRECTIONS.includes(button) ? [...(standard ? [] : ["hat." + button]), ...buttons, "stick." + button] : buttons;
  };
  return Object.fromEntries([...GAMEPAD_CONTROLS].map(([button, control]) => [button, inputsOf(button, control)]));
}

/**
 * Two gamepads. Each keeps its player until it is unplugged. It sends "change" when a gamepad comes or goes, and
 * "press" with a `player` and an `input` in its detail.
 */
class Gamepads extends EventTarget {
  /** For each player, a GamepadReader or null. */
  seats = [null, null];
  /** From a gamepad's model to its Bindings. */
  bindings = new Map();

  connected() {
    try {
      return [...navigator.getGamepads()].filter(gamepad => gamepad?.connected);
    } catch {
      // A page in a frame may be denied gamepads.
      return [];
    }
  }

  sampleInto(pads) {
    const connected = this.connected();
    this.seat(connected);
    this.seats.forEach((reader, player) => {
      if (!reader) {
        return;
      }
      reader.read(connected.find(gamepad => gamepad.index === reader.index), element("four-way").checked);
      const bitOf = input => GAMEPAD_CONTROLS.get(this.bindingsOf(reader).idOf(input))?.bit ?? 0;
      reader.held.forEach(input => (pads[player] |= bitOf(input)));
      // An unbound axis may be a trigger at rest.
      if (reader.pressed.some(input => bitOf(input) || input.startsWith("button."))) {
        device.use("gamepad");
      }
      if (reader.pressed.length > 0) {
        this.dispatchEvent(new CustomEvent("press", { detail: { player, input: reader.pressed[0] } }));
      }
    });
  }

  seat(connected) {
    const reads = (reader, gamepad) => reader?.index === gamepad.index && reader.model === String(gamepad.id);
    const before = this.seats;
    this.seats = before.map(reader => (connected.some(gamepad => reads(reader, gamepad)) ? reader : null));
    for (const gamepad of connected) {
      const free = this.seats.indexOf(null);
      if (free >= 0 && !this.seats.some(reader => reads(reader, gamepad))) {
        const reader = (this.seats[free] = new GamepadReader(gamepad));
        const known = reader.standard || settings.read("gamepads")?.[reader.model];
        notice.show(`A gamepad is now player ${free + 1}.` + (known ? "" : "\nIf its buttons are wrong, set them in Controls (F1)."));
      }
    }
    if (this.seats.some((reader, player) => reader !== before[player])) {
      if (device.name === "gamepad" && !this.seats.some(Boolean)) {
        device.useDefault();
      }
      this.dispatchEvent(new Event("change"));
    }
  }

  bindingsOf(reader) {
    if (!this.bindings.has(reader.model)) {
      this.bindings.set(reader.model, new Bindings(defaultInputs(reader.standard), settings.read("gamepads")?.[reader.model]));
    }
    return this.bindings.get(reader.model);
  }

  /** The player whose gamepad holds a control. Either one puts in a coin, and the first that is there is shown. */
  playerOf(control) {
    return control.id === "coin" ? Math.max(0, this.seats.findIndex(Boolean)) : control.pad;
  }

  /** Null if the control's player has no gamepad. */
  captionsOf(control) {
    const reader = this.seats[this.playerOf(control)];
    return reader && this.bindingsOf(reader).names[buttonOf(control)].map(input => reader.captionOf(input));
  }

  /** Returns the control that the input was taken from, if any. */
  assign(control, input) {
    const player = this.playerOf(control);
    const reader = this.seats[player];
    const loser = this.bindingsOf(reader).assign(buttonOf(control), input);
    settings.write("gamepads", { ...settings.read("gamepads"), [reader.model]: this.bindingsOf(reader).names });
    return loser && (controlOf(loser) ?? controlOf(`p${player + 1}.${loser}`));
  }

  /** Of the gamepads that are plugged in. */
  restoreDefaults() {
    const stored = { ...settings.read("gamepads") };
    for (const reader of this.seats.filter(Boolean)) {
      delete stored[reader.model];
      this.bindings.set(reader.model, new Bindings(defaultInputs(reader.standard)));
    }
    settings.write("gamepads", stored);
  }

  /** They are polled, so nothing can stick. */
  releaseAll() {}
}
