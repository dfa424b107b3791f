/** The player's choices for this game: `keys`, `fourWay` and `gamepads`. A value that is read may be of any type. */
const settings = {
  key: "settings.1." + GAME_KEY,

  read(name) {
    return this.parse(this.key)?.[name] ?? this.shared(name);
  },

  /** Reads the others afresh, since another tab may have changed them. */
  write(name, value) {
    storage.write(this.key, JSON.stringify({ ...this.parse(this.key), [name]: value }));
  },

  /** Release 0.1 kept one set for all games, and its pages still use that set. It is never written. */
  shared(name) {
    const key = { keys: "keys.1", fourWay: "four-way" }[name];
    return key && this.parse(key);
  },

  parse(key) {
    try {
      return JSON.parse(storage.read(key));
    } catch {
      return null;
    }
  },
};

/** The names of the keys, or of one gamepad's inputs, that hold each control. A name has at most one control. */
class Bindings {
  /** `defaults` and `stored` are objects from an id to a list of names. */
  constructor(defaults, stored) {
    const namesFor = id => (Array.isArray(stored?.[id]) ? stored[id].map(String) : defaults[id]);
    this.names = Object.fromEntries(Object.keys(defaults).map(id => [id, namesFor(id)]));
  }

  idOf(name) {
    return Object.keys(this.names).find(id => this.names[id].includes(name));
  }

  /** Makes `name` the only one for `id`. Returns the id that it was taken from, if any. */
  assign(id, name) {
    const owner = this.idOf(name);
    if (owner) {
      this.names[owner] = this.names[owner].filter(each => each !== name);
    }
    this.names[id] = [name];
    return owner === id ? undefined : owner;
  }
}
