import { addEngine } from "../add-ons.js";
import { Engine } from "../engine/engine.js";
import * as bindings from "../generated/queens/bindings.js";
import { build } from "../generated/queens/build.js";

/** @internal */
export const engine = addEngine(new Engine(bindings, build));
