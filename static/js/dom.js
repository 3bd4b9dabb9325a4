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

/** @param {() => void} handle Called now, and again when all of an answer has been swapped in. */
export function onDraw(handle) {
  handle();
  onHtmx("after-swap", handle);
}

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/**
 * Sets an element's text only if it differs, since a live region would say it again.
 * @type {(element: Element, text: string) => void}
 */
export const write = (element, text) => element.textContent === text || (element.textContent = text);

/** The path that the site is served under, or empty. Sites on one host share their storage, so keys hold this. */
export const root = new URL("../../..", import.meta.url).pathname.slice(0, -1);

/**
 * What this browser keeps for the site. Where it may keep nothing, this lasts as long as the page.
 * @type {Record<string, string>}
 */
export let storage = {};
try {
  storage = localStorage ?? storage;
} catch {}

/** @param {string} id That of an element which every page has. */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
