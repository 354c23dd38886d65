/** Drags that share a touch screen with the page: a swipe up or down scrolls, and changes nothing. */

/** A finger that has gone this many pixels has shown which way it means to go. */
const SLOP = 10;

/**
 * A mouse or a pen takes hold at once. A finger takes hold by a tap or by moving sideways, since
 * the browser sends a swipe's press and first moves before it decides to scroll. Give the element
 * `touch-action: pan-y`, or `none` if a finger may drag it up and down, and so holds it at once.
 * @param {HTMLElement} element
 * @param {(press: PointerEvent) => (move: PointerEvent) => void} hold returns how to follow the drag
 */
export function onDrag(element, hold) {
  /** A finger's press, while it may still be a swipe. @type {PointerEvent | undefined} */
  let unsure;
  /** @type {((move: PointerEvent) => void) | undefined} */
  let follow;
  element.addEventListener("pointerdown", (press) => {
    [unsure, follow] = [undefined, undefined];
    if (press.button !== 0 || press.target !== element) return;
    element.setPointerCapture(press.pointerId);
    if (press.pointerType === "touch" && getComputedStyle(element).touchAction !== "none")
      unsure = press;
    else follow = hold(press);
  });
  element.addEventListener("pointermove", (move) => {
    if (!element.hasPointerCapture(move.pointerId)) return;
    if (unsure) {
      const across = Math.abs(move.clientX - unsure.clientX);
      const upright = Math.abs(move.clientY - unsure.clientY);
      if (Math.max(across, upright) < SLOP) return;
      if (across > upright) follow = hold(unsure);
      unsure = undefined;
    }
    follow?.(move);
  });
  element.addEventListener("click", () => {
    if (unsure) hold(unsure);
    unsure = undefined;
  });
}
