// Calls the C interface in a WebAssembly module: strings and bytes in, one JSON object out.

/** Text is passed as a C string, bytes as a pointer and a size, and null as NULL. */
export type Argument = string | Uint8Array | null;

/** In place of a result, when the job could not be done. */
export interface Refusal {
  refusal: string;
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(pointer: number): void;
  tenpin_free(pointer: number): void;
}

const outOfMemory: Refusal = { refusal: "out of memory" };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Module {
  /** What the judge asks. Null stops it. */
  answer: (game: string) => string | null = () => null;

  private readonly wasm: Exports;
  private lastAnswer = 0;

  constructor(code: WebAssembly.Module) {
    // The library uses no file or stream, but the C library that it is linked with asks for them.
    const unsupported = (): number => 52;
    this.wasm = new WebAssembly.Instance(code, {
      host: { answer: (game: number) => this.ask(game) },
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: {
        clock_time_get: (_clock: number, _precision: bigint, time: number) => {
          this.view().setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        environ_sizes_get: (count: number, size: number) => {
          this.view().setUint32(count >>> 0, 0, true);
          this.view().setUint32(size >>> 0, 0, true);
          return 0;
        },
        environ_get: () => 0,
        fd_close: unsupported,
        fd_read: unsupported,
        fd_seek: unsupported,
        fd_write: unsupported,
      },
    }).exports as unknown as Exports;
    this.wasm._initialize();
  }

  /** Calls a function whose last parameter receives the result. */
  call(name: string, ...given: Argument[]): object {
    const copies = given.map((one) => (one === null ? null : this.copy(one)));
    const slot = this.copy(new Uint8Array(4));
    let result = 0;
    try {
      if (slot === 0 || copies.includes(0)) return outOfMemory;
      const values = given.flatMap((one, i) =>
        one instanceof Uint8Array ? [copies[i], one.length] : [copies[i] ?? 0],
      );
      (Reflect.get(this.wasm, name) as (...values: unknown[]) => number)(...values, slot);
      result = this.view().getUint32(slot, true);
      return result === 0 ? outOfMemory : (JSON.parse(this.text(result)) as object);
    } finally {
      this.wasm.tenpin_free(result);
      for (const pointer of [slot, ...copies]) this.wasm.free(pointer ?? 0);
    }
  }

  private ask(game: number): number {
    const answer = this.answer(this.text(game >>> 0));
    this.wasm.free(this.lastAnswer);
    return (this.lastAnswer = answer === null ? 0 : this.copy(answer));
  }

  // Memory moves as it grows, so no view of it is kept.
  private view(): DataView {
    return new DataView(this.wasm.memory.buffer);
  }

  private copy(value: string | Uint8Array): number {
    const bytes = typeof value === "string" ? encoder.encode(`${value}\0`) : value;
    const pointer = this.wasm.malloc(Math.min(bytes.length, 2 ** 32 - 1)) >>> 0;
    if (pointer !== 0) new Uint8Array(this.wasm.memory.buffer).set(bytes, pointer);
    return pointer;
  }

  private text(pointer: number): string {
    const rest = new Uint8Array(this.wasm.memory.buffer, pointer);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }
}
