const KEY_CAPTIONS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
const RESERVED_KEYS = /^(Escape|Tab|F\d+|(Control|Alt|Meta|OS)(Left|Right)|CapsLock|NumLock|)$/;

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
  keys = new Map(CONTROLS.map(control => [control, control.keys]));

  constructor() {
    this.load();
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
    const control = CONTROLS.find(each => this.keys.get(each).includes(name));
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

  /** Makes a key the only one of a control, taking it from whichever had it. */
  assign(control, name) {
    this.keys.forEach((names, other) => this.keys.set(other, names.filter(each => each !== name)));
    this.keys.set(control, [name]);
    storage.write("keys.1", JSON.stringify(Object.fromEntries(CONTROLS.map(each => [each.id, this.keys.get(each)]))));
  }

  restoreDefaults() {
    CONTROLS.forEach(control => this.keys.set(control, control.keys));
    storage.write("keys.1", "");
  }

  load() {
    try {
      const kept = JSON.parse(storage.read("keys.1") || "{}");
      CONTROLS.forEach(control => this.keys.set(control, (kept[control.id] ?? control.keys).map(String)));
    } catch {
      this.restoreDefaults();
    }
  }
}
