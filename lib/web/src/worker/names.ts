// A file's first name under each encoding, so that people can pick the one that reads rightly.
import { encodings } from "../encodings.js";
import { contentsOf, type Input, unlessRefused, validate } from "./library.js";

const sampleBytes = 128 << 10;

/** The file's first lines. UTF-16 has a zero after each line feed. */
function startOf(bytes: Uint8Array): Uint8Array {
  const end = bytes.length > sampleBytes ? bytes.indexOf(10, sampleBytes) + 1 : 0;
  return end === 0 ? bytes : bytes.subarray(0, bytes[end] === 0 ? end + 1 : end);
}

export function namesUnderEach({ name, bytes, options }: Input): Record<string, string> {
  const names = Object.keys(encodings).flatMap((encoding): [string, string][] => {
    const input = { name, bytes: startOf(bytes), options: { ...options, encoding } };
    const report = unlessRefused(() =>
      contentsOf(input).undecodable ? undefined : validate(input, { max_errors: 1 }),
    );
    if (report === undefined) return [];
    const all = [...report.games, ...report.unchecked].flatMap((game) => [game.name ?? [], game.team ?? []].flat());
    // A name in plain letters reads the same under nearly all.
    return [[encoding, all.find((one) => /[^ -~]/.test(one)) ?? all[0] ?? ""]];
  });
  return Object.fromEntries(names);
}
