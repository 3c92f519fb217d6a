// The classic script dist/ninequeens-variants.js.

import { addToGlobal } from "../api/add-ons.js";
import * as api from "./variants.js";

addToGlobal(api);
