const DOUBLE_PRESS_MS = 400;

/**
 * Whether a press came so soon after another that it is the second half of a double click or tap.
 * @param {Event | undefined} first
 * @param {Event} second
 */
export function soonAfter(first, second) {
  return first !== undefined && second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
}
