/** The part of htmx that the scripts call. */
declare const htmx: { ajax(method: string, address: string, options: { source: Element }): Promise<void> };
