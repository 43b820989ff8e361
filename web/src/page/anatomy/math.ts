/** The update rule in MathML, for each family of problems. */
import { mathML as m } from "../../ui/dom";

/** Builds a row from tokens apart by spaces; `f_i` has a subscript and `H_i^*` a star as well. */
function row(tokens: string): Element {
  return m("mrow", {}, ...tokens.split(" ").map(token));
}

function token(text: string): Element {
  const [base = "", sub, sup] = text.split(/[_^]/);
  if (sub !== undefined) {
    // Without a font made for mathematics, a base that hangs low would push its index lower.
    const level = m("mpadded", { depth: "0" }, token(base));
    return sup === undefined
      ? m("msub", {}, level, token(sub))
      : m("msubsup", {}, level, token(sub), token(sup));
  }
  if (/^\p{L}$/u.test(text)) return m("mi", {}, text);
  if (/^\p{L}{4}/u.test(text)) return m("mtext", {}, text); // a word, such as push, stays upright
  if (/^\p{L}/u.test(text)) return m("mrow", {}, ...[...text].map(token));
  if (/^−?\d/.test(text)) return m("mn", {}, text);
  const tight = /[()‖·*]/.test(text) ? { stretchy: "false", lspace: "0", rspace: "0" } : {};
  if (text === "+") return m("mo", { form: "infix" }, text);
  return m("mo", tight, text);
}

export function math(tokens: string): Element {
  return m("math", {}, row(tokens));
}

export interface Rule {
  /** What the papers call an estimate. */
  symbol: string;
  innovation: string;
  /** What the node does in the first three quarters of the step. */
  words: [arrival: string, residual: string, innovation: string];
}

const general: Rule = {
  symbol: "f",
  innovation: "+ a ( k ) H_i^* ( y_i − H_i f_i )",
  words: [
    "A measurement arrives.",
    "The node expected otherwise.",
    "The adjoint carries that residual back into the estimate.",
  ],
};

const rules: Record<string, Rule> = {
  kernel: {
    symbol: "f",
    innovation: "+ a ( k ) ( y_i − f_i ( x_i ) ) K ( x_i , · )",
    words: ["A sample arrives.", "The node expected otherwise.", "It adds a bump at the sample."],
  },
  approximation: {
    symbol: "h",
    innovation: "+ a ( k ) ( b_k+1 − A_k+1 h_i )", // Kouritzin counts A and b from 1
    words: [
      "A new pair A, b arrives.",
      "The estimate leaves a residual b − Ah.",
      "The estimate moves along that residual.",
    ],
  },
};

export function ruleOf(family: string): Rule {
  return rules[family] ?? general;
}
