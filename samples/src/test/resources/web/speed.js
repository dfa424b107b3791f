// Gives the milliseconds that a run takes when every frame is emulated, drawn to the canvas and mixed.
const [cartridge, saved, json] = arguments[0];
const inputs = JSON.parse(json);
const machine = new Jobcon.WebMachine(cartridge, saved);
Jobcon.player.setPaused(true);
// Enlarging by a fraction is part of showing the canvas, which is not timed.
Jobcon.player.screen.enlarged.hidden = true;

const began = performance.now();
for (const input of inputs) {
  machine.runFrame(...input);
  machine.sound();
  Jobcon.player.screen.show(machine.picture());
}
return performance.now() - began;
