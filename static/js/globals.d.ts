/** The part of htmx that the scripts call. */
declare const htmx: {
  swap(what: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
};
