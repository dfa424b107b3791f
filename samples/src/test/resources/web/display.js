// Puts a display in the browser's place that refreshes only when `refresh(count, hertz)` says so.
return new Promise(ready => {
  let now = Math.ceil(performance.now()) + 1000;
  let callback;
  window.requestAnimationFrame = next => {
    callback = next;
    ready();
  };
  window.refresh = (count, hertz = 60) => {
    const before = Jobcon.player.machine.frame();
    for (let i = 0; i < count; i++) {
      now += 1000 / hertz;
      callback(now);
    }
    return Jobcon.player.machine.frame() - before;
  };
}).then(() => refresh(2));
