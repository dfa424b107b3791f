/** How far a finger may move, in CSS pixels, and still tap. */
const TAP_SLOP = 16;

/** The parts of the page that one finger may scroll. */
const SCROLLING_PARTS = "dialog, #fault";

/** A browser sends no click while another finger is down, so the page recognizes taps on its buttons itself. */
function clickOnEveryTap() {
  const starts = new Map();
  addEventListener("touchstart", event => {
    for (const touch of event.changedTouches) {
      starts.set(touch.identifier, { x: touch.screenX, y: touch.screenY });
    }
  }, true);
  addEventListener("touchend", event => {
    for (const touch of event.changedTouches) {
      const start = starts.get(touch.identifier);
      const button = touch.target.closest?.("button, label");
      // One event is sent for each element that a finger left, and may list the fingers of all.
      const isTap = touch.target === event.target && start
        && Math.hypot(touch.screenX - start.x, touch.screenY - start.y) <= TAP_SLOP;
      if (button && isTap && event.cancelable) {
        // Or the browser's own click would follow.
        event.preventDefault();
        button.click();
      }
    }
  }, { capture: true, passive: false });
}

/** The style sheet's `touch-action` does this in most browsers. Safari on iOS also needs its events cancelled. */
function preventZoom() {
  const cancel = event => event.cancelable && event.preventDefault();
  const scrolls = event => event.target.closest?.(SCROLLING_PARTS);
  addEventListener("gesturestart", cancel);
  addEventListener("touchmove", event => (event.touches.length > 1 || !scrolls(event)) && cancel(event), { passive: false });
  addEventListener("touchend", event => scrolls(event) || cancel(event), { passive: false });
}
