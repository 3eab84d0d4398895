// The server makes this module.

import type { Words } from "./types.js";

declare const catalogue: Words;
export default catalogue;
