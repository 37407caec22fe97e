// Runs one job at a time in a worker.
import { worker } from "embedded";
import type { Answer, Job } from "./job.js";

const script = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));

export class Checker {
  private worker: Worker | undefined;
  private busy = false;

  /** Loads the library ahead of the first job. */
  start(): Worker {
    return (this.worker ??= new Worker(script));
  }

  /** Abandons the job under way, which is then never answered. */
  stop(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }

  run(job: Job, done: (answer: Answer) => void): void {
    this.stop();
    const running = this.start();
    this.busy = true;
    running.onmessage = ({ data }: MessageEvent<Answer>) => {
      // A refusal may come from a module that has run out of memory.
      if ("refusal" in data) this.stop();
      this.busy = false;
      done(data);
    };
    running.onerror = () => {
      this.stop();
      done({ refusal: "this browser cannot run the checker; it needs WebAssembly with exceptions" });
    };
    running.postMessage(job);
  }
}
