import { addCatalogue, addEngine } from "../add-ons.js";
import { Engine } from "../engine/engine.js";
import { photo } from "../generated/english.js";
import * as bindings from "../generated/photo/bindings.js";
import { build } from "../generated/photo/build.js";
import { ENGLISH } from "../messages/wording.js";

addCatalogue(ENGLISH, photo);

/** @internal */
export const engine = addEngine(new Engine(bindings, build));
