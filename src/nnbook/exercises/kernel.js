/** Running the reader's code through a notebook's kernel. */

/** @import {Job, Result} from "../cells/python.js" */

const GONE = "The kernel has stopped or restarted. Run this cell again. Your code stays.";

/** Whether the kernel that made this widget has ended. No one event tells of every way. @param {any} model */
const orphaned = (model) =>
  model.comm_live === false || model.comm?.jsServicesComm?.isDisposed === true;

/** @param {any} model @param {Job} job @returns {() => string} stops, and gives what was printed */
export function runInKernel(model, { code, earlier, told, progress, finish }) {
  let output = "";
  const id = String(Math.random());
  const hear = (/** @type {{id: string, result?: Result, printed?: string}} */ reply) => {
    if (reply.id !== id) return;
    output += reply.printed ?? "";
    if (!reply.result) return progress("Running…", output);
    leave();
    finish({ output, ...reply.result });
  };
  const lost = () => hear({ id, result: { message: GONE } });
  const watch = setInterval(() => orphaned(model) && lost(), 250);
  const leave = () => {
    clearInterval(watch);
    model.off("msg:custom", hear);
  };
  const send = (/** @type {object} */ message) => {
    try {
      model.send(message, {});
    } catch {
      lost(); // a closed connection throws
    }
  };
  model.on("msg:custom", hear);
  send({ id, code, earlier, told });
  return () => {
    leave();
    send({ id });
    return output;
  };
}
