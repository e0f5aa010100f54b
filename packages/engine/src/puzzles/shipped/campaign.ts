// The campaign's lessons. Progress is stored by a lesson's index, so add new ones at the end, and never change a board.
import type { PuzzleGameId } from "../registry.ts";

type Lesson = readonly [title: string, lesson: string, line: string];

export const LESSONS: Readonly<Record<PuzzleGameId, readonly Lesson[]>> = {
  classic: [
    [
      "Moving in",
      "People move into a home that has a clinic beside it. A mine earns money for each of them, and double if they live beside it.",
      "classic X.S/XX./... CE 1/194/258 2,2/2,1",
    ],
    [
      "A short walk",
      "Every mine beside a home earns double for its people. Corners do not count.",
      "classic S.XX/..S./S..X/X..X CE 516/581/645 1,1/0,1",
    ],
    [
      "Good neighbors",
      "A home holds more people for each home beside it, even an empty one.",
      "classic X.XS/.X../..H./XX.. EEE 1008/1091/1174 2,1/3,1/3,2",
    ],
    [
      "Second opinion",
      "Two clinics fill a home faster, but side by side they let the city hold fewer people.",
      "classic E.XS/.E../.XE./XX.. CCE 705/922/1000 2,1/3,2/3,1",
    ],
    [
      "Gold dust",
      "Gold pays best, but each gold mine beside a home cancels one clinic's pull.",
      "classic X..X/.E../.HC./XXE. EGG 2852/3748/3884 2,1/0,2/3,2",
    ],
    [
      "The big ones",
      "A hospital lets the city hold more people than a clinic, and an apartment has room for them.",
      "classic .XXC/S.X./..../XS.E AEH 3306/4143/4305 1,2/2,3/2,2",
    ],
    [
      "House calls",
      "One clinic serves every home beside it.",
      "classic X.../.E.C/XX../SG.. CEES 2308/2787/2885 2,0/2,1/3,2/2,2",
    ],
    [
      "Early birds",
      "Fill the homes early: a person earns in every turn that is left.",
      "classic .XAX./XX.../.GHX./E..SX/....X CEEGS 6096/9069/9386 1,3/2,1/2,3/2,4/3,1",
    ],
  ],
  region: [
    [
      "Lights on",
      "Each resident is a point. They come to a zone that a power line touches, corners too, and more come if it has lived-in neighbors.",
      "region R.../R..X/..XR/RRXR RT 9/10/11 1,2/2,1",
    ],
    [
      "Next door",
      "A lived-in zone brings people to every zone that it touches. Bridge the gap.",
      "region TR.X./X..../X..X./RRR.. RR 6/11/12 1,1/1,2",
    ],
    [
      "Downtown",
      "Crowds grow: a zone needs two lived-in neighbors to reach 2 people, and four neighbors of 2 to reach 3.",
      "region T.XR/.R../R.../XR.R RRR 16/17/18 1,2/2,2/2,3",
    ],
    [
      "Day shift",
      "Industry scores 3 points a person, but each needs two residents as workers.",
      "region TRXR./RR.XR/RR..R/X.X../XX... II 23/25/27 2,2/3,3",
    ],
    [
      "Downwind",
      "Industry of 2 or more pollutes the homes that touch it, and that comes off the score.",
      "region X.RR./.RRRX/.RT../X..X./..X.. II 25/26/26 0,1/0,2",
    ],
    [
      "Open for business",
      "A shop scores 5 a person, and needs a worker and a good, which industry makes.",
      "region RX.X./R.X../.RX.T/X..R./RR.RR CI 24/27/30 2,3/3,2",
    ],
    [
      "First served",
      "Workers are few, and shops get them before industry does.",
      "region ...RX/TXRR./RR..X/.X.RR/.RR.X CII 36/38/39 0,3/2,0/4,1",
    ],
    [
      "The whole county",
      "Every kind of zone counts as a neighbor, so one piece can do two jobs.",
      "region X.TR.R/XR.XX./R.RXRR/X..X.R/RR.X../.T.RR. CIIRR 44/48/49 5,1/2,4/2,5/4,3/4,4",
    ],
  ],
  harbor: [
    [
      "The first load",
      "Each coal that reaches the port is a point. Lay road to it from the mine. Roads join at their edges.",
      "harbor X..X/..../4..P/X.XX ++ 1/10/20 1,2/2,2",
    ],
    [
      "One road for all",
      "A road serves every mine that it touches, and a mine's number is its coal.",
      "harbor .4X5./P..../.X.X./2..../..3.X +++ 20/38/45 1,1/2,1/3,1",
    ],
    [
      "Added value",
      "Coal that reaches a factory counts twice.",
      "harbor X.P.X/.5.../X..X./.4..F/..X.X +++ 25/45/65 1,0/2,3/3,3",
    ],
    [
      "Sea view",
      "A port on the shore takes more coal than one inland.",
      "harbor X.5X./.P..5/X...X/.X..P/..X.. +++ 20/23/25 3,1/3,2/3,3",
    ],
    [
      "Full up",
      "A factory takes only so much coal. Find a port for the rest.",
      "harbor .X.5./..F../..X.4/5..../.5.XP ++++ 70/90/100 1,1/1,2/1,3/4,3",
    ],
    [
      "Nearest first",
      "The shortest routes haul first, so a near port can take the coal that a factory wanted.",
      "harbor X..../...5./X54F./X..../..P.3 ++++ 50/80/100 4,1/4,2/2,3/4,3",
    ],
    [
      "Short cuts",
      "Roads need not all be joined: a single one can be a whole route.",
      "harbor ..XX3F/..4X../.....4/X.2.X./.F5.P./.....X +++++ 70/125/140 4,1/5,1/1,3/1,5/2,5",
    ],
    [
      "Harbor master",
      "Fill the factories first, with the fewest roads that will do it.",
      "harbor X2..XX/..4.F3/3.FX5./....5./P..X../X..... ++++++ 80/115/140 2,0/3,0/3,1/1,2/2,3/3,3",
    ],
  ],
};
