// The classic script dist/ninequeens-sudoku.js.

import { addToGlobal } from "../api/add-ons.js";
import "../sudoku/element.js";
import * as api from "./sudoku.js";

addToGlobal(api);
