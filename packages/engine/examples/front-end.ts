import { Controller, harbor, newGame } from "@simplecity/engine";

const begun = newGame(harbor, { seed: 1 });
if (!begun.ok) throw new Error(begun.error);
const controller = new Controller(begun.value);
controller.pick("mine");
controller.point({ x: 3, y: 7 });
console.log(controller.screen().preview?.costText); // prints Costs 100 coal
controller.key("Enter");
console.log(controller.screen().scene.tile(3, 7).piece?.name); // prints Mine
