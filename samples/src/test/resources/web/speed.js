// Gives the milliseconds that a run takes when every frame is emulated, drawn to the canvas and mixed.
const [cartridge, saved, json] = arguments[0];
const inputs = JSON.parse(json);
const machine = new Jobcon.WebMachine(cartridge, saved);
Jobcon.player.setPaused(true);

const began = performance.now();
for (const input of inputs) {
  machine.runFrame(...input);
  machine.sound();
  Jobcon.player.screen.show(machine.picture());
}
return performance.now() - began;
