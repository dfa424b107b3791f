const MEDIA_KEYS = /^(Audio|Media|Volume|$)/;

/** What the player used last: "keyboard", "gamepad" or "touch". It sends "change". */
class DeviceInUse extends EventTarget {
  name = "";

  constructor() {
    super();
    this.useDefault();
    addEventListener("keydown", event => MEDIA_KEYS.test(event.code) || this.use("keyboard"), true);
    addEventListener("pointerdown", event => event.pointerType === "touch" && this.use("touch"), true);
    // On release, so that the layout does not move between the two halves of a click.
    addEventListener("pointerup", event => {
      if (event.pointerType === "mouse" && this.name === "touch" && !element("touch").contains(event.target)) {
        this.use("keyboard");
      }
    });
  }

  useDefault() {
    this.use(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  }

  use(name) {
    if (name !== this.name) {
      this.name = name;
      document.body.classList.toggle("touch", name === "touch");
      this.dispatchEvent(new Event("change"));
    }
  }
}

const device = new DeviceInUse();
