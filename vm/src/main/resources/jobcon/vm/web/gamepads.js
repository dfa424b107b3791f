/** Two gamepads. Each keeps its player until it is unplugged. */
class Gamepads {
  /** For each player, a gamepad's index and the directions of its stick; or null. */
  seats = [null, null];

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
    this.seats = this.seats.map(seat => (connected.some(gamepad => gamepad.index === seat?.index) ? seat : null));
    for (const gamepad of connected) {
      const player = this.playerOf(gamepad);
      if (player >= 0) {
        const seat = this.seats[player];
        const [x = 0, y = 0] = gamepad.axes;
        seat.directions = Jobcon.directions(element("four-way").checked, x, y, seat.directions);
        pads[player] |= seat.directions;
        gamepad.buttons.forEach((button, index) => (pads[player] |= button.pressed ? Jobcon.gamepadButton(index) : 0));
      }
    }
  }

  playerOf(gamepad) {
    const seated = this.seats.findIndex(seat => seat?.index === gamepad.index);
    const free = this.seats.indexOf(null);
    if (seated >= 0 || free < 0) {
      return seated;
    }
    this.seats[free] = { index: gamepad.index, directions: 0 };
    notice.show(`A gamepad is now player ${free + 1}.`);
    return free;
  }

  /** They are polled, so nothing can stick. */
  releaseAll() {}
}
