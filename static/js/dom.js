/**
 * Calls handle for each event of a type that comes from within a matching element.
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}

/**
 * Calls handle with the detail of each htmx event of a type.
 * @template Detail
 * @param {string} type The name after "htmx-".
 * @param {(detail: Detail, event: Event) => void} handle
 */
export function onHtmx(type, handle) {
  document.addEventListener(`htmx-${type}`, (event) => handle(/** @type {CustomEvent<Detail>} */ (event).detail, event));
}

/**
 * Calls handle now, and again after each swap.
 * @param {() => void} handle
 */
export function onDraw(handle) {
  handle();
  onHtmx("after-settle", handle);
}

/**
 * An element that every page has.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
