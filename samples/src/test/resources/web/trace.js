// Gives, for each run, the lines that WebCoreTest.trace gives on the JVM.
const [runs, stride] = arguments;
Jobcon.player.setPaused(true);

function fold(hash, values) {
  for (let i = 0; i < values.length; i++) {
    hash = (Math.imul(hash, 31) + values[i]) | 0;
  }
  return hash;
}

return runs.map(([cartridge, saved, json]) => {
  const machine = new Jobcon.WebMachine(cartridge, saved);
  const inputs = JSON.parse(json);
  const lines = [];
  let sound = 0;
  let reports = "";
  inputs.forEach((input, frame) => {
    reports += machine.runFrame(...input);
    sound = fold(sound, machine.sound());
    if (frame % stride === 0 || frame === inputs.length - 1) {
      const picture = fold(0, machine.picture());
      lines.push(`frame ${frame} state ${machine.stateHash()} picture ${picture} sound ${sound}`);
    }
  });
  return [...lines, reports + machine.fault(), machine.takeLog()];
});
