const KEY_CAPTIONS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
const RESERVED_KEYS = /^(Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right)|CapsLock|NumLock|)$/;
const DEFAULT_KEYS = Object.fromEntries(CONTROLS.map(control => [control.id, control.keys]));

/** A Latin letter goes by what is printed on it, as on the desktop; any other key by its place. */
function keyName(event) {
  if (/^[a-z]$/i.test(event.key)) {
    return event.key.toUpperCase();
  }
  return KEY_CAPTIONS[event.code] ?? event.code.replace(/^(Key|Digit)|^Numpad(?=Enter)/, "");
}

/** The keys that are held, and which control each belongs to. */
class Keyboard {
  /** From a key's place to its control, since a modifier can change its name before it is released. */
  down = new Map();
  tapped = new Set();
  bindings = new Bindings(DEFAULT_KEYS, settings.read("keys"));

  constructor() {
    addEventListener("keydown", event => this.press(event));
    addEventListener("keyup", event => this.down.delete(event.code));
  }

  press(event) {
    if (event.metaKey) {
      // macOS reports no release while Command is held.
      this.releaseAll();
      return;
    }
    const name = keyName(event);
    const control = controlOf(this.bindings.idOf(name));
    const worksAButton = event.target instanceof HTMLButtonElement && ["Enter", "Space"].includes(name);
    if (!control || event.ctrlKey || event.altKey || worksAButton || element("controls").open) {
      return;
    }
    event.preventDefault();
    this.down.set(event.code, control);
    if (!event.repeat) {
      this.tapped.add(control);
    }
  }

  releaseAll() {
    this.down.clear();
    this.tapped.clear();
  }

  /** Adds what is held now, or was tapped since the last sample. */
  sampleInto(pads) {
    for (const control of [...this.down.values(), ...this.tapped]) {
      pads[control.pad] |= control.bit;
    }
    this.tapped.clear();
  }

  captionsOf(control) {
    return this.bindings.names[control.id];
  }

  /** Returns the control that the key was taken from, if any. */
  assign(control, name) {
    const loser = this.bindings.assign(control.id, name);
    settings.write("keys", this.bindings.names);
    return controlOf(loser);
  }

  restoreDefaults() {
    this.bindings = new Bindings(DEFAULT_KEYS);
    settings.write("keys", {});
  }
}
