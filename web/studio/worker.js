// The studio's worker. The page compiles the engine once, and gives it to each worker.

import { serve } from "../engine/worker.js";

/** @import { Parts } from "../engine/worker.js" */

/** @type {(parts: Parts) => void} */
let take = () => {};
/** @type {Promise<Parts>} */
const parts = new Promise((resolve) => (take = resolve));
serve(take, () => parts);
