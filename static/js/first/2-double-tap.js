// A second click or tap on the same spot within 400 ms does nothing, whatever has
// come under the finger since, on the next page too. One control is one spot
// however wide it is, and so is everything inside an element with data-one-spot.
{
  /** @typedef {{x: number, y: number, at: number, control?: string}} Tap */
  const WITHIN_MS = 400;
  const WITHIN_PX = 24;

  /** @type {boolean | undefined} */
  let doubled;

  /** @type {(event: MouseEvent) => Tap} */
  const tapOf = ({ clientX: x, clientY: y, timeStamp, target }) => {
    const element = /** @type {Element} */ (target);
    const control = (element.closest("[data-one-spot]") ?? element.closest("a, button"))?.id;
    return { x, y, at: Date.now() - performance.now() + timeStamp, control };
  };

  /** @param {Tap} tap */
  const isSecond = ({ x, y, at, control }) => {
    /** @type {Tap} */
    const last = JSON.parse(sessionStorage.tap ?? "{}");
    return Math.abs(at - last.at) < WITHIN_MS && (Math.hypot(x - last.x, y - last.y) < WITHIN_PX || (!!control && control === last.control));
  };

  // It is judged as the finger comes down, so that the style sheets can show no press.
  addEventListener("pointerdown", (event) => (doubled = document.documentElement.toggleAttribute("data-doubled", isSecond(tapOf(event)))), true);

  /** @param {MouseEvent} event */
  const click = (event) => {
    // A key's click has no detail. A label's comes twice at once, with one verdict.
    if (event.detail === 0) return;
    doubled ??= isSecond(tapOf(event));
    setTimeout(() => (doubled = undefined));
    if (doubled) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      sessionStorage.tap = JSON.stringify(tapOf(event));
    }
  };
  addEventListener("click", click, true);
}
