/** Numbers as the controls show them. */

const grouped = new Intl.NumberFormat("en-US");

/** A whole number with its thousands marked: 12,480. */
export function count(value: number): string {
  return grouped.format(value).replace("-", "−");
}

/** A number to a few significant digits, with a true minus and a power of ten where it helps. */
export function figure(value: number, digits = 3): string {
  if (value === 0) return "0";
  const [mantissa = "", power = ""] = value.toExponential(digits - 1).split("e");
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) {
    return value.toFixed(Math.max(0, digits - 1 - exponent)).replace("-", "−");
  }
  return `${mantissa.replace("-", "−")}×${powerOfTen(exponent)}`;
}

/** Two numbers and their difference, all to the same decimal place, so that they add up as written. */
export function subtraction(from: number, taken: number): [from: string, taken: string, left: string] {
  const mostDigits = 10;
  const decade = (value: number): number => Math.floor(Math.log10(Math.abs(value)));
  const place = Math.max(decade(from - taken) - 2, Math.max(decade(from), decade(taken)) + 1 - mostDigits);
  const [first, second] = [from, taken].map((value) => Math.round(value / 10 ** place) || 0);
  const write = (units: number): string =>
    figure(units && units * 10 ** place, String(Math.abs(units)).length);
  return [write(first), write(second), write(first - second)];
}

/** 10⁵, or 10⁻⁷. */
export function powerOfTen(exponent: number): string {
  return `10${[...String(exponent)].map((c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(c)] ?? "⁻").join("")}`;
}

/** Reads 12480, 12,480 or 1e5 as a step. Anything else, such as 1,5, is undefined. */
export function parseStep(text: string): number | undefined {
  const typed = text.trim();
  const plain = /^\d{1,3}([, ]\d{3})+$/.test(typed) ? typed.replace(/[, ]/g, "") : typed;
  if (!/^\d+(\.\d+(?=e))?(e\+?\d+)?$/i.test(plain)) return undefined;
  return Number.isSafeInteger(Number(plain)) ? Number(plain) : undefined;
}
