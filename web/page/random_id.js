// Ids for requests and for stored things.

/** `crypto.randomUUID` is missing over plain HTTP. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
