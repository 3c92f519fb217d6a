// WebKitGTK, over plain WebDriver. It has no headless mode, so it gets a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../tools/serve.js";
import { root } from "../../tools/shell.js";
import { describeMainFlows } from "../support/flows.js";

async function startDriver() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const [number] = await once(display.stdout, "data");
  // A server that has just closed leaves a port that is known to be free.
  const placeholder = await serve(root);
  placeholder.close();
  const env = { ...process.env, DISPLAY: `:${Number(number)}` };
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(placeholder.url).port}`], {
    env,
    stdio: "ignore",
  });
  const stop = () => [driver, display].map((child) => child.kill());
  for (let tries = 0; tries < 200; tries++) {
    if (await fetch(`${placeholder.url}status`).catch(() => false)) break;
    await sleep(50);
  }
  return { url: placeholder.url, stop };
}

async function request(method, url, body) {
  const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function launch() {
  const { url, stop } = await startDriver();
  const opening = request("POST", `${url}session`, { capabilities: {} });
  opening.catch(stop);
  const session = `${url}session/${(await opening).sessionId}`;
  const post = (command, body = {}) => request("POST", `${session}/${command}`, body);
  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  const press = (kind, what) => ["Down", "Up"].map((way) => ({ type: kind + way, ...what }));
  return {
    goto: (address) => post("url", { url: address }),
    reload: () => post("refresh"),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [{ type: "pointerMove", x, y }, ...press("pointer", { button: 0 })]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => press("key", { value })),
      ),
    close: () => request("DELETE", session).finally(stop),
  };
}

describeMainFlows("WebKit", launch);
