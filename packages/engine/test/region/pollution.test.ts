import fc from "fast-check";
import { expect, test } from "vitest";
import { region } from "../../src/play.ts";
import { indexAt } from "../../src/region/land.ts";
import { spreadEach, sweepLargest } from "../../src/region/pollution.ts";
import { holds } from "../support/properties.ts";

test("two sweeps give what spreading each source does", () => {
  const side = fc.integer({ min: 1, max: 20 });
  const sources = fc.array(fc.tuple(fc.nat(19), fc.nat(19), fc.integer({ min: 1, max: 3 }), fc.nat(9)));
  holds(
    fc.property(side, side, sources, (width, height, cells) => {
      const land = region.start({ width, height }, region.standard);
      for (const [x, y, code, people] of cells) {
        const index = indexAt(land, x % width, y % height);
        [land.codes[index], land.people[index]] = [code, people];
      }
      expect(sweepLargest(land)).toEqual(spreadEach(land));
    }),
    500,
  );
});
