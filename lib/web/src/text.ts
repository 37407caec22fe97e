// Small pieces of wording.

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The library's messages start in lower case, to follow a file's name. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(rate: number, decimals: number): string {
  return `${(100 * rate).toFixed(decimals)}%`;
}

/** As in the command, an average is never rounded up to a whole number that was not reached. */
export function average(value: number, decimals: number): string {
  return Math.min(value, Math.floor(value) + 1 - 10 ** -decimals).toFixed(decimals);
}

/** A date stands as it is written, and a bare number is a week. */
export function occasion(text: string): string {
  return /^\d{1,3}$/.test(text) ? `Week ${text}` : text;
}
