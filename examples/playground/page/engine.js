// Passes requests to the worker in order. One that takes long gives way to the next, or to Cancel.

/** @typedef {import("./library.js").Texts} Texts */
/** @typedef {import("./library.js").Reply} Reply */
/**
 * @typedef {object} Job
 * @property {() => Texts} start Gives the request, once all earlier replies have been taken.
 * @property {(reply: Reply, isWhole: boolean) => void} take
 * @property {boolean} mayGiveWay False until it has told of its changes to the state.
 * @property {(failed: boolean) => void} breakOff
 */

const PATIENCE_MS = 300;

export class Engine {
  /**
   * @param {string} script The worker's.
   * @param {Uint8Array} module
   * @param {(busy: boolean) => void} showBusy
   */
  constructor(script, module, showBusy) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.module = module;
    this.showBusy = showBusy;
    /** @type {Job[]} The first is running. */
    this.jobs = [];
    this.isSlow = false;
    this.timer = 0;
    this.worker = this.startWorker();
  }

  startWorker() {
    const worker = new Worker(this.address);
    worker.postMessage(this.module);
    worker.onmessage = ({ data }) => this.hear(data);
    return worker;
  }

  /** @param {Job} job */
  add(job) {
    if (this.jobs.push(job) === 1) this.worker.postMessage(job.start());
    else this.giveWayIfSlow();
  }

  /** @param {import("./worker.js").Report} report */
  hear(report) {
    if (report.stage === "started")
      this.timer = window.setTimeout(() => this.losePatience(), PATIENCE_MS);
    else if (report.stage === "failed") this.cancel(true);
    else this.jobs[0].take(report.reply, report.stage === "done");
    if (report.stage === "done") this.goOn();
    if (report.stage === "partial") {
      this.jobs[0].mayGiveWay = true;
      this.giveWayIfSlow();
    }
  }

  giveWayIfSlow() {
    if (this.isSlow && this.jobs.length > 1 && this.jobs[0].mayGiveWay) this.cancel();
  }

  losePatience() {
    this.isSlow = true;
    this.showBusy(true);
    this.giveWayIfSlow();
  }

  cancel(failed = false) {
    const [job] = this.jobs;
    if (!job) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = this.startWorker();
    const isLast = this.jobs.length === 1;
    this.goOn();
    if (isLast) job.breakOff(failed);
  }

  goOn() {
    clearTimeout(this.timer);
    this.isSlow = false;
    this.showBusy(false);
    this.jobs.shift();
    if (this.jobs.length > 0) this.worker.postMessage(this.jobs[0].start());
  }
}
