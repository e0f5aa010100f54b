import { type ClassicAction, classic, makeSave, newGame, openFile, previewMove } from "@simplecity/engine";

const begun = newGame(classic, { size: 10 });
if (!begun.ok) throw new Error(begun.error);
const history = begun.value;
history.perform([{ type: "build", building: "house", x: 4, y: 4 }]);

const clinic: ClassicAction[] = [{ type: "build", building: "clinic", x: 4, y: 5 }];
console.log(previewMove(history.game, history.state, clinic).cost); // prints 50
history.perform(clinic);
console.log(history.perform(clinic)?.code); // prints occupied

for (let turn = 0; turn < 3; turn++) history.perform([classic.nextTurn]);
history.undo();
console.log(history.state.budget); // prints 50
console.log(history.series("population").map(({ value }) => value)); // prints [ 0, 6, 11 ]

const opened = openFile(new TextEncoder().encode(makeSave(history, "My town")), "town.json");
console.log(opened.ok && opened.value.history.redo()); // prints true
