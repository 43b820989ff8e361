// The inputs of the breadth benchmark. They are made afresh, and are the same every time.
import { createHash } from "node:crypto";

let draws = 0;
const uniform = () => createHash("md5").update(String(draws++)).digest().readUInt32LE() / 2 ** 32;
const signed = () => Number((2 * uniform() - 1).toFixed(4));
const list = (length, entry) => Array.from({ length }, (_, i) => entry(i));
const matrix = (rows, columns) => list(rows, () => list(columns, signed));

const line = { type: "kernel", domain: [-1, 1], truth: "cos(7*x)*exp(x/2) + abs(x - 0.3)" };
const square = list(2, () => [-1, 1]);
const plane = { type: "kernel", domain: square, truth: "sin(3*x)*cos(2*y) + x*y" };
const graphOf = (nodes) => ({ type: "small-world", nodes });
const scenario = (nodes, problem, rest) => ({ graph: graphOf(nodes), problem, ...rest });
const sample = (x = signed()) => [x, Number((Math.cos(7 * x) + 0.2 * signed()).toFixed(4))];

/** Smooth regression on a small-world graph. */
export const plain = (nodes, rest) => scenario(nodes, line, rest);

const kernel = (base, type, nodes, width) => scenario(nodes, { ...base, kernel: { type, width } });
const polynomial = (base, nodes, degree) =>
  scenario(nodes, { ...base, kernel: { type: "polynomial", degree } });
const linear = (nodes, n, sensors, rest) =>
  scenario(nodes, { type: "linear", truth: list(n, signed), sensors, ...rest });
const operator = (nodes, operator, grid, rest) =>
  scenario(nodes, { type: "operator", operator, grid, truth: "step(x - 0.4) + sin(9*x)", ...rest });
const approximation = (problem) => ({ problem: { type: "approximation", ...problem } });

function recorded(nodes, rows, heldOut) {
  const data = list(nodes, () => list(rows, () => sample()));
  const problem = { type: "kernel", domain: [-1, 1], resample: true, data };
  return scenario(nodes, { ...problem, heldOut: list(heldOut, () => sample()) });
}

function recordedLinear(nodes, rows, n) {
  const data = list(nodes, () => list(rows, () => ({ H: matrix(1, n), y: [signed()] })));
  return scenario(nodes, { type: "linear", truth: list(n, signed), data });
}

function sections(nodes, count) {
  const truth = { centers: list(count, signed), weights: list(count, signed) };
  return scenario(nodes, { ...line, kernel: { type: "matern52", width: 0.2 }, truth });
}

/** Each event links a new pair of nodes. */
function growing(nodes, count) {
  const pair = (i = Math.floor(uniform() * nodes)) => [
    i,
    (i + 1 + Math.floor(uniform() * (nodes - 1))) % nodes,
  ];
  return plain(nodes, { events: list(count, (i) => ({ step: i + 1, link: [pair()] })) });
}

function nodeLink(count, degree) {
  const nodes = list(count, (i) => ({ id: `station ${i}` }));
  const link = (i) => ({ source: nodes[i % count].id, target: nodes[Math.floor(uniform() * count)].id });
  return { graph: { nodes, links: list(count * degree, link) }, problem: line };
}

const inputs = (type) => (nodes) => {
  const regions = list(nodes, () => [-uniform(), uniform()]);
  return scenario(nodes, { ...line, inputs: type === "regions" ? { type, regions } : { type } });
};
const noise = (type) => (nodes) => plain(nodes, { noise: { type } });
const bothSizes = (name, make) => [
  [`${name}, 7 nodes`, 300_000, () => make(7)],
  [`${name}, 300 nodes`, 8000, () => make(300)],
];
const blur = { type: "blur", widths: [0.02, 0.05] };
const integral = { type: "integral", kernel: "exp(-abs(x - t)*9)" };
const filter = (taps, window) => approximation({ filter: { coefficients: [0.5, -0.3], taps, window } });
const diagonal = (n) => list(n, (i) => list(n, (j) => (i === j ? "2 + sin(k)" : 0)));
const formulas = (n) => approximation({ A: diagonal(n), b: list(n, (i) => `cos(k/${i + 1})`) });
const records = (count) => approximation({ data: list(count, () => ({ A: [[uniform()]], b: [signed()] })) });

/** Tables of rows [name, steps, maker of the scenario]. The steps take some tenths of a second. */
export const groups = {
  Kernel: [
    ["Gaussian, 7 nodes", 300_000, () => kernel(line, "gaussian", 7, 0.4)],
    ["Gaussian, 500 widths, 200 nodes", 500, () => kernel(line, "gaussian", 200, 0.004)],
    ["Matérn 5/2, 7 nodes", 50_000, () => kernel(line, "matern52", 7, 0.5)],
    ["Matérn 5/2, 50 widths, 100 nodes", 500, () => kernel(line, "matern52", 100, 0.04)],
    ["Matérn 3/2, 7 nodes", 50_000, () => kernel(line, "matern32", 7, 0.5)],
    ["Matérn 3/2, 50 widths, 100 nodes", 500, () => kernel(line, "matern32", 100, 0.04)],
    ["Laplace, 7 nodes", 20_000, () => kernel(line, "laplace", 7, 0.5)],
    ["Laplace, 50 widths, 100 nodes", 100, () => kernel(line, "laplace", 100, 0.04)],
    ["Polynomial, degree 3, 7 nodes", 300_000, () => polynomial(line, 7, 3)],
    ["Polynomial, degree 16, plane, 100 nodes", 5000, () => polynomial(plane, 100, 16)],
    ["Gaussian, plane, 7 nodes", 50_000, () => kernel(plane, "gaussian", 7, 0.7)],
    ["Gaussian, plane, 20 widths, 100 nodes", 200, () => kernel(plane, "gaussian", 100, 0.1)],
    ["Matérn 3/2, plane, 7 nodes", 20_000, () => kernel(plane, "matern32", 7, 0.7)],
    ["Laplace, plane, 100 nodes", 2000, () => kernel(plane, "laplace", 100, 0.5)],
    ["Truth of 1,000 sections, 50 nodes", 500, () => sections(50, 1000)],
    ["140 recorded rows, 30 held out", 300_000, () => recorded(7, 20, 30)],
    ["400,000 recorded rows, 20,000 held out", 50_000, () => recorded(20, 20_000, 20_000)],
  ],
  Family: [
    ["Linear, matrices, n = 4, 7 nodes", 300_000, () => linear(7, 4, { type: "matrices", H: matrix(2, 4) })],
    [
      "Linear, matrices, n = 300, 100 nodes",
      500,
      () => linear(100, 300, { type: "matrices", H: matrix(20, 300) }),
    ],
    ["Linear, regressors, n = 4, 7 nodes", 300_000, () => linear(7, 4, { type: "regressors" })],
    [
      "Linear, regressors, n = 200, window 20, 100 nodes",
      300,
      () => linear(100, 200, { type: "regressors", correlation: 0.5 }, { window: 20 }),
    ],
    ["Linear, 100,000 records, n = 8", 10_000, () => recordedLinear(10, 10_000, 8)],
    ["Blur, 128 cells, 7 nodes", 10_000, () => operator(7, blur, 128)],
    ["Blur, 2,048 cells, 50 nodes", 100, () => operator(50, blur, 2048)],
    ["Integration, 128 cells, 7 nodes", 10_000, () => operator(7, { type: "integration" }, 128)],
    ["Integration, 2,048 cells, 50 nodes", 50, () => operator(50, { type: "integration" }, 2048)],
    ["Integral, 128 cells, 7 nodes", 10_000, () => operator(7, integral, 128)],
    ["Integral, 1,024 cells, 50 nodes", 200, () => operator(50, integral, 1024)],
    ["Mask, 128 cells, 7 nodes", 30_000, () => operator(7, { type: "mask" }, 128)],
    ["Mask, 200 × 200, 30 nodes", 100, () => operator(30, { type: "mask" }, 200, { domain: square })],
    ["Radon, 24 × 24, 7 nodes", 3000, () => operator(7, { type: "radon" }, 24)],
    ["Radon, 160 × 160, 30 nodes", 20, () => operator(30, { type: "radon" }, 160)],
    ["Approximation, formulas, n = 2", 500_000, () => formulas(2)],
    ["Approximation, formulas, n = 40", 50_000, () => formulas(40)],
    ["Approximation, filter, 2 taps", 1_000_000, () => filter(2, 1)],
    ["Approximation, filter, 128 taps, window 200", 5000, () => filter(128, 200)],
    ["Approximation, 200,000 records", 200_000, () => records(200_000)],
  ],
  Stream: [
    ...["windows", "regions", "nearby", "sweep", "drift", "walk", "markov"].flatMap((type) =>
      bothSizes(`Inputs ${type}`, inputs(type)),
    ),
    ...["uniform", "student", "martingale"].flatMap((type) => bothSizes(`Noise ${type}`, noise(type))),
    ...bothSizes("Failing links", (nodes) => plain(nodes, { links: { failure: 0.4 } })),
  ],
  Graph: [
    ["Path, 2,000 nodes", 1000, () => plain(2000, { graph: { type: "path", nodes: 2000 } })],
    ["Scale-free, 2,000 nodes", 1000, () => plain(2000, { graph: { type: "scale-free", nodes: 2000 } })],
    [
      "Geometric, plane, 2,000 nodes",
      50,
      () => ({ graph: { type: "geometric", nodes: 2000 }, problem: plane }),
    ],
    ["Complete, 600 nodes", 50, () => plain(600, { graph: { type: "complete", nodes: 600 } })],
    ["Node-link, 2,000 nodes, 100,000 links", 100, () => nodeLink(2000, 50)],
    ["20 link events, 7 nodes", 300_000, () => growing(7, 20)],
    ["2,000 link events, 500 nodes", 3000, () => growing(500, 2000)],
  ],
};

/** A table of measurements, as CSV. */
export const table = (rows) => `x,value\n${list(rows, () => sample().join(",")).join("\n")}\n`;
