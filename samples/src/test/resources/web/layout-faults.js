// Lists the buttons that are too small for a thumb, off the display, or covered, and those that cover the picture.
const picture = document.getElementById("screen").getBoundingClientRect();
const faults = [];
for (const button of document.querySelectorAll("nav button:not([hidden]), #touch :is(i, b)")) {
  const box = button.getBoundingClientRect();
  const overlap = (start, end) => Math.min(box[end], picture[end]) - Math.max(box[start], picture[start]) > 0.5;
  const checks = {
    "is small": Math.min(box.width, box.height) < 43.9,
    "is off the display": box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
    "is covered": !button.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2)),
    "covers the picture": overlap("left", "right") && overlap("top", "bottom"),
  };
  const name = button.id || button.dataset.holds || button.dataset.lit;
  faults.push(...Object.keys(checks).filter(fault => checks[fault]).map(fault => `${name} ${fault}`));
}
return faults;
