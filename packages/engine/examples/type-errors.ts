// What must not compile. The type checker fails if any of it does.
import {
  type City,
  Controller,
  classic,
  harbor,
  newGame,
  previewMove,
  starterGame,
} from "@simplecity/engine";

// @ts-expect-error another game's settings
newGame(classic, { size: 10 }, harbor.standard);
// @ts-expect-error another game's settings
starterGame(harbor, "any", classic.standard);

const begun = newGame(classic);
if (begun.ok) {
  const { history } = new Controller(begun.value);
  const city: City = history.state;
  // @ts-expect-error no such action
  history.perform([{ type: "biuld" }]);
  // @ts-expect-error not an action
  history.perform([42]);
  // @ts-expect-error another game's state
  previewMove(harbor, city, []);
}
