import { expect, test } from "vitest";
import { talk } from "../support/talk.ts";

const files = { "c.txt": "r.csv\n9\n2", "r.csv": "T,R,R\nI,R,R\n" };

test("maps come on steps 1, 1 + rate and so on, and the empty step is not printed", () => {
  const { output } = talk("region", "c.txt\n0 0 2 1", files);
  const steps = output.split("Time Step: ").slice(1);
  expect(steps.map((step) => step.split("\n")[2].startsWith("-"))).toEqual([true, false, true, false]);
  expect(steps[0]).toBe(
    "1\nAvailable Workers 2 Available Goods 0\n--------\n|T 1 R |\n|I 1 R |\n--------\n\n",
  );
});

test("all four corners are read before they are judged", () => {
  const { output, ending } = talk("region", "c.txt\nx 0 0 0\n0 0 3 0\n0 1.0 0 0\n2 1 1 0", files);
  expect(ending.status).toBe("finished");
  expect(output.split("X1:Y1:X2:Y2:Those coordinates are outside the region.\n")).toHaveLength(4);
  expect(output).toContain("requested area are:\nResidential: 10\nIndustrial: 0\n");
});

test("echo shows each line where it was typed", () => {
  const { output } = talk("region", "c.txt\r\n0\n0 1\n1\x1b\n0 0 0 0", files, { echo: true });
  expect(output).toContain("configuration file:c.txt\nInitial");
  expect(output).toContain("X1:0\nY1:0 1\nX2:Y2:1\\x1b\n");
});

test("the layout is looked for in the working folder, then beside the configuration", () => {
  const beside = { "my maps/c.txt": "r.csv\n0\n1", "my maps/r.csv": "I" };
  expect(talk("region", "my maps/c.txt\n0 0 0 0", beside).output).toContain("|I |");
  expect(talk("region", "my maps/c.txt\n0 0 0 0", { ...beside, "r.csv": "C" }).output).toContain("|C |");
});

test.each([
  ["", {}, "Input ended while waiting for the name of the configuration file."],
  ["c.txt\n0 0", files, 'Input ended while waiting for a corner of the area ("X2:").'],
  ["c.txt", {}, "Could not read the configuration c.txt: there is no such file."],
  ["c.txt", { "c.txt": "r.csv\n1\n1" }, "Tried r.csv: there is no such file."],
  ["c.txt", { "c.txt": "x".repeat(2 ** 20 + 1) }, "larger than the limit of 1 MB"],
  ["c.txt", { ...files, "r.csv": "R\n".repeat(4097) }, "The largest region is 4096 by 4096."],
])("%j stops with a reason (%#)", (input, given, message) => {
  const { ending, output } = talk("region", input, given);
  expect(ending.message).toContain(message);
  expect(output).toMatch(/^Beginning simulation\n/);
});
