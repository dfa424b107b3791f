// Which controls the page shows, and what it calls them.

const DIRECTIONS = ["left", "up", "down", "right"];
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/** "a" for the control "p2.a". */
const buttonOf = control => control.id.replace(/^p\d\./, "");

/** "Start" for the control "p1.start". */
const plainNameOf = control => buttonOf(control).replace(/^./, letter => letter.toUpperCase());

/** The game's `.control` lines in their order: each a label and the controls that it names. `.control none` has a blank label. */
const NAMES = [...element("names").content.children].map(line => ({
  label: line.textContent,
  controls: line.textContent.trim() ? line.dataset.names.split(" ").map(controlOf) : [],
}));

/** Empty if the game does not name the control. */
function labelOf(control) {
  const labels = NAMES.filter(name => name.controls.includes(control)).map(name => name.label);
  return [...new Set(labels)].join(", ");
}

/** A game that names no control shows them all. */
const isShown = control => NAMES.length === 0 || NAMES.some(name => name.controls.includes(control));

/** For a message: "jump (player 1's A)". */
function describe(control) {
  const button = control.id === "coin" ? "the coin" : `player ${control.pad + 1}'s ${plainNameOf(control)}`;
  return labelOf(control) ? `${labelOf(control)} (${button})` : button;
}
