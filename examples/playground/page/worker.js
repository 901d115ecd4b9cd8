// Runs the library off the page's thread. Its first message is the module, and the rest are requests.

import { loadLibrary } from "./library.js";

/** @typedef {import("./library.js").Reply} Reply */
/** @typedef {{ stage: "started" } | { stage: "failed" } | { stage: "partial" | "done", reply: Reply }} Report */

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

onmessage = ({ data: module }) => {
  const loading = loadLibrary(module);
  onmessage = async ({ data: fields }) => {
    try {
      const ask = await loading;
      report({ stage: "started" });
      report({ stage: "done", reply: ask(fields, (reply) => report({ stage: "partial", reply })) });
    } catch {
      report({ stage: "failed" });
    }
  };
};
