// npm start

import { join } from "node:path";
import { build } from "./build.js";
import { serve } from "./serve.js";
import { root } from "./shell.js";

await build({ siteOnly: true });
const { url } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8099));
console.log(`\nninequeens is at ${url}`);
