// The kinds of part that only the other tabs, the forms and the challenges have.

/** @type {Record<string, (part: any) => Element>} */
export const renderers = {};
