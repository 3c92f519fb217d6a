import { launch as launchBrowser } from "puppeteer-core";
import { findFirefox } from "../../tools/browsers.js";
import { describeMainFlows } from "../support/flows.js";

const executablePath = findFirefox();

async function launch() {
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await launchBrowser({ browser: "firefox", executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

describeMainFlows("Firefox", launch);
