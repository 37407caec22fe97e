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

  /** Frees the worker, and all the memory that its jobs took. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }

  /** Abandons the job under way, which is then never answered. */
  stop(): void {
    if (this.busy) this.close();
  }

  run(job: Job, done: (answer: Answer) => void): void {
    this.stop();
    const running = this.start();
    this.busy = true;
    running.onmessage = ({ data }: MessageEvent<Answer>) => {
      // A refusal that knows nothing of the file may come from a module that has run out of memory.
      if ("refusal" in data && !data.layout && !data.names) this.close();
      this.busy = false;
      done(data);
    };
    running.onerror = () => {
      this.close();
      done({ refusal: "this browser cannot run the checker; it needs WebAssembly with exceptions" });
    };
    running.postMessage(job);
  }
}
