// A student-style solution to Region, independent of the engine, for testing the grader.
// It is correct on the course's clean file forms when run without arguments; each argument
// switches on the fault or style of that name.
#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const set<string> FAULTS = {
    // Mistakes that the grader knows by name.
    "four-neighbors", "no-power-over-roads", "plants-give-power", "same-zone-neighbors",
    "pollution-adds-up", "industry-first", "one-worker-industry", "ties-ignore-neighbors",
    "columns-before-rows", "refresh-on-multiples", "area-axes-swapped",
    // Mistakes that it does not.
    "first-row-no-neighbor", "last-column-no-neighbor", "last-row-never-grows",
    "sixteen-columns-at-most", "layout-name-fixed", "time-limit-one-digit", "time-limit-one-short",
    "always-one-step", "empty-step-printed", "stops-when-homes-stop", "refresh-rate-ignored",
    "residential-stops-at-four", "residential-needs-five-at-three", "industry-stops-at-two",
    "commerce-grows-to-three", "neighbors-must-be-equal", "power-always-needed",
    "homes-grow-in-place", "new-workers-used-at-once", "new-goods-used-at-once",
    "industry-needs-spare-worker", "commerce-needs-no-goods", "smaller-population-first",
    "ties-count-neighbors", "ties-prefer-larger-x", "pollution-reaches-one-cell",
    "pollution-by-manhattan", "pollution-last-source-wins", "pollution-skips-blanks",
    "plants-pollute", "area-excludes-last-column", "area-pollution-is-regions",
    "area-limit-inclusive", "area-y-checked-against-width", "prompt-limits-swapped",
    "border-from-height",
};
// Other ways to print and to ask, none of which breaks a rule.
const set<string> STYLES = {"tabs", "commas", "letters-kept", "own-words", "corners-on-one-line", "name-as-argument"};
set<string> switchedOn;
bool fault(const string& name) { return switchedOn.count(name) > 0; }

struct Cell {
  int x, y;
  char kind;
  int population = 0, pollution = 0;
};

struct Totals {
  int residential = 0, industrial = 0, commercial = 0, pollution = 0;
};

vector<vector<Cell>> grid;  // Indexed by y, then x.
int width, height, timeLimit, refreshRate;

[[noreturn]] void fail(const string& message) {
  cerr << message << '\n';
  exit(2);
}

string readSetting(istream& in) {
  string line;
  if (!getline(in, line)) fail("The configuration is missing or incomplete.");
  return line.substr(line.find(':') + 1);
}

void load(const string& configName) {
  ifstream config(configName);
  string layoutName = readSetting(config), limit = readSetting(config);
  timeLimit = stoi(fault("time-limit-one-digit") ? limit.substr(0, 1) : limit);
  refreshRate = stoi(readSetting(config));
  if (fault("layout-name-fixed")) layoutName = "region1.csv";

  ifstream layout(layoutName);
  string line, field;
  while (getline(layout, line)) {
    if (line.empty()) continue;
    vector<Cell> row;
    istringstream fields(line + ',');
    while (getline(fields, field, ',')) {
      if (row.size() == 16 && fault("sixteen-columns-at-most")) break;
      row.push_back({int(row.size()), height, field.empty() ? ' ' : field[0]});
    }
    if (height > 0 && int(row.size()) != width) fail("The layout's rows differ in length.");
    width = row.size();
    height++;
    grid.push_back(row);
  }
  if (grid.empty()) fail("Cannot read " + layoutName);
}

vector<const Cell*> neighbors(const Cell& cell) {
  vector<const Cell*> found;
  for (int y = max(cell.y - 1, 0); y <= min(cell.y + 1, height - 1); y++)
    for (int x = max(cell.x - 1, 0); x <= min(cell.x + 1, width - 1); x++) {
      if (x == cell.x && y == cell.y) continue;
      if (x != cell.x && y != cell.y && fault("four-neighbors")) continue;
      if (y < cell.y && y == 0 && fault("first-row-no-neighbor")) continue;
      if (x > cell.x && x == width - 1 && fault("last-column-no-neighbor")) continue;
      found.push_back(&grid[y][x]);
    }
  return found;
}

vector<int> neighborPopulations(const Cell& cell) {
  vector<int> found;
  for (const Cell* other : neighbors(cell))
    if (other->kind == cell.kind || !fault("same-zone-neighbors"))
      found.push_back(other->population);
  return found;
}

bool powered(const Cell& cell) {
  for (const Cell* other : neighbors(cell)) {
    if (other->kind == 'T') return true;
    if (other->kind == '#' && !fault("no-power-over-roads")) return true;
    if (other->kind == 'P' && fault("plants-give-power")) return true;
  }
  return false;
}

int largestPopulation(char kind) {
  if (kind == 'R') return fault("residential-stops-at-four") ? 4 : 5;
  if (kind == 'I') return fault("industry-stops-at-two") ? 2 : 3;
  if (kind == 'C') return fault("commerce-grows-to-three") ? 3 : 2;
  return 0;
}

bool ready(const Cell& cell) {
  int p = cell.population;
  if (p >= largestPopulation(cell.kind)) return false;
  if (cell.y == height - 1 && fault("last-row-never-grows")) return false;
  if (p == 0 && powered(cell)) return true;
  if (p == 0 && fault("power-always-needed")) return false;
  int needed = p == 0 ? 1 : 2 * p, least = max(p, 1), have = 0;
  if (p == 3 && fault("residential-needs-five-at-three")) needed = 5;
  for (int other : neighborPopulations(cell))
    have += fault("neighbors-must-be-equal") ? other == least : other >= least;
  return have >= needed;
}

Totals totalsOf(int left, int top, int right, int bottom) {
  Totals totals;
  for (int y = top; y <= min(bottom, height - 1); y++)
    for (int x = left; x <= min(right, width - 1); x++) {
      const Cell& cell = grid[y][x];
      if (cell.kind == 'R') totals.residential += cell.population;
      if (cell.kind == 'I') totals.industrial += cell.population;
      if (cell.kind == 'C') totals.commercial += cell.population;
      totals.pollution += cell.pollution;
    }
  return totals;
}

Totals regionTotals() { return totalsOf(0, 0, width - 1, height - 1); }

int workersPerIndustry() { return fault("one-worker-industry") ? 1 : 2; }

int availableWorkers() {
  Totals totals = regionTotals();
  return totals.residential - workersPerIndustry() * totals.industrial - totals.commercial;
}

int availableGoods() {
  Totals totals = regionTotals();
  return totals.industrial - totals.commercial;
}

// The smallest key is served first.
using Priority = tuple<bool, int, int, int, int>;

Priority priority(const Cell& cell) {
  bool later = cell.kind == (fault("industry-first") ? 'C' : 'I');
  int size = fault("smaller-population-first") ? cell.population : -cell.population;
  int nearby = 0;
  if (!fault("ties-ignore-neighbors"))
    for (int other : neighborPopulations(cell))
      nearby += fault("ties-count-neighbors") ? other > 0 : other;
  int x = fault("ties-prefer-larger-x") ? -cell.x : cell.x;
  if (fault("columns-before-rows")) return {later, size, -nearby, x, cell.y};
  return {later, size, -nearby, cell.y, x};
}

// Returns whether the run goes on.
bool step() {
  int workers = availableWorkers(), goods = availableGoods();
  vector<Cell*> homes;
  vector<pair<Priority, Cell*>> businesses;
  for (auto& row : grid)
    for (Cell& cell : row) {
      if (!ready(cell)) continue;
      if (cell.kind != 'R') {
        businesses.push_back({priority(cell), &cell});
        continue;
      }
      homes.push_back(&cell);
      if (fault("homes-grow-in-place")) cell.population++;
    }
  sort(businesses.begin(), businesses.end());

  if (!fault("homes-grow-in-place"))
    for (Cell* home : homes) home->population++;
  if (fault("new-workers-used-at-once")) workers += homes.size();
  // Commerce is served first, so only a second pass can reach the goods made in this step.
  int passes = fault("new-goods-used-at-once") ? 2 : 1;
  set<Cell*> grown;
  for (int pass = 0; pass < passes; pass++)
    for (auto& entry : businesses) {
      Cell* cell = entry.second;
      if (grown.count(cell)) continue;
      if (cell->kind == 'C') {
        if (workers < 1 || (goods < 1 && !fault("commerce-needs-no-goods"))) continue;
        workers--;
        goods--;
      } else {
        if (workers < workersPerIndustry() + fault("industry-needs-spare-worker")) continue;
        workers -= workersPerIndustry();
        if (fault("new-goods-used-at-once")) goods++;
      }
      cell->population++;
      grown.insert(cell);
    }
  return !homes.empty() || (!grown.empty() && !fault("stops-when-homes-stop"));
}

void polluteFrom(const Cell& source, int strength) {
  int reach = fault("pollution-reaches-one-cell") ? 1 : strength - 1;
  for (int y = max(source.y - reach, 0); y <= min(source.y + reach, height - 1); y++)
    for (int x = max(source.x - reach, 0); x <= min(source.x + reach, width - 1); x++) {
      Cell& cell = grid[y][x];
      int dx = abs(x - source.x), dy = abs(y - source.y);
      int amount = strength - (fault("pollution-by-manhattan") ? dx + dy : max(dx, dy));
      if (amount <= 0 || (cell.kind == ' ' && fault("pollution-skips-blanks"))) continue;
      if (fault("pollution-adds-up")) cell.pollution += amount;
      else if (fault("pollution-last-source-wins")) cell.pollution = amount;
      else cell.pollution = max(cell.pollution, amount);
    }
}

void spreadPollution() {
  for (auto& row : grid)
    for (const Cell& cell : row) {
      if (cell.kind == 'I') polluteFrom(cell, cell.population);
      if (cell.kind == 'P' && fault("plants-pollute")) polluteFrom(cell, 1);
    }
}

bool style(const string& name) { return switchedOn.count(name) > 0; }

void printBareMap(bool pollution, char separator) {
  for (auto& row : grid)
    for (const Cell& cell : row) {
      if (pollution) cout << cell.pollution;
      else if (cell.population == 0) cout << cell.kind;
      else if (style("letters-kept")) cout << cell.kind << '(' << cell.population << ')';
      else cout << cell.population;
      cout << (cell.x == width - 1 ? '\n' : separator);
    }
}

void printMap(bool pollution = false) {
  if (style("tabs") || style("commas")) return printBareMap(pollution, style("tabs") ? '\t' : ',');
  string border(2 * (fault("border-from-height") ? height : width) + 2, '-');
  cout << border << '\n';
  for (auto& row : grid) {
    cout << '|';
    for (const Cell& cell : row) {
      if (pollution) cout << cell.pollution;
      else if (cell.population > 0) cout << cell.population;
      else cout << cell.kind;
      cout << ' ';
    }
    cout << "|\n";
  }
  cout << border << '\n';
}

void printPopulations(const string& place, const Totals& totals) {
  if (style("own-words")) {
    cout << "Summary of the " << place << "\n  Residential population = " << totals.residential
         << "\n  Commercial population = " << totals.commercial
         << "\n  Industrial population = " << totals.industrial << '\n';
    return;
  }
  cout << "The total populations for the " << place << " are:\nResidential: " << totals.residential
       << "\nIndustrial: " << totals.industrial << "\nCommercial: " << totals.commercial << '\n';
}

void run() {
  int last = fault("time-limit-one-short") ? timeLimit - 1 : timeLimit;
  if (fault("always-one-step")) last = max(last, 1);
  for (int time = 1; time <= last; time++) {
    bool goesOn = step();
    if (!goesOn && !fault("empty-step-printed")) break;
    if (style("own-words"))
      cout << "=== Step " << time << " ===\nGoods available: " << availableGoods()
           << "\nWorkers available: " << availableWorkers() << '\n';
    else
      cout << "Time Step: " << time << "\nAvailable Workers " << availableWorkers()
           << " Available Goods " << availableGoods() << '\n';
    int phase = fault("refresh-on-multiples") ? time : time - 1;
    if (phase % refreshRate == 0 || fault("refresh-rate-ignored")) printMap();
    cout << '\n';
    if (!goesOn) break;
  }
}

// A word that is not an integer gives -1, which is outside every region.
int askCoordinate(const string& label) {
  if (!style("corners-on-one-line")) cout << label << ':';
  else if (label == "X1") cout << "Enter x1 y1 x2 y2: ";
  string word;
  if (!(cin >> word)) fail("The input ended at " + label + '.');
  istringstream in(word);
  int value;
  return in >> value && in.eof() ? value : -1;
}

Totals askArea() {
  int slack = fault("area-limit-inclusive") ? 1 : 0;
  int columns = width + slack;
  int rows = (fault("area-y-checked-against-width") ? width : height) + slack;
  int maxX = width - 1, maxY = height - 1;
  if (fault("prompt-limits-swapped")) swap(maxX, maxY);
  while (true) {
    cout << "Please enter the diagonal corners of the area you wish to have more information "
         << "about. (MinX = 0, MinY = 0, MaxX = " << maxX << ", MaxY = " << maxY << ")\n";
    int x1 = askCoordinate("X1"), y1 = askCoordinate("Y1");
    int x2 = askCoordinate("X2"), y2 = askCoordinate("Y2");
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    if (x1 < 0 || y1 < 0 || x2 >= columns || y2 >= rows) {
      cout << "Those coordinates are outside the region.\n";
      continue;
    }
    if (fault("area-excludes-last-column")) x2--;
    return fault("area-axes-swapped") ? totalsOf(y1, x1, y2, x2) : totalsOf(x1, y1, x2, y2);
  }
}

int main(int argc, char** argv) {
  string configName;
  for (int i = 1; i < argc; i++) {
    if (style("name-as-argument") && !FAULTS.count(argv[i]) && !STYLES.count(argv[i])) {
      configName = argv[i];
      continue;
    }
    if (!FAULTS.count(argv[i]) && !STYLES.count(argv[i])) {
      cerr << "Unknown fault: " << argv[i] << '\n';
      return 64;
    }
    switchedOn.insert(argv[i]);
  }
  if (style("name-as-argument")) {
    if (configName.empty()) fail("Usage: region CONFIG");
  } else {
    cout << "Beginning simulation\nPlease enter the name of the configuration file:";
    if (!getline(cin, configName)) fail("The input ended before the configuration's name.");
  }
  load(configName);
  cout << "Initial Region State\n";
  printMap();
  cout << '\n';

  run();
  spreadPollution();
  cout << "\nFinal Region State\n";
  printMap();
  cout << "\nPollution\n";
  printMap(true);
  cout << '\n';
  Totals region = regionTotals();
  printPopulations("region", region);
  cout << "The total amount of pollution in the region is " << region.pollution << " units.\n";

  Totals area = askArea();
  if (fault("area-pollution-is-regions")) area.pollution = region.pollution;
  printPopulations("requested area", area);
  cout << "The total amount of pollution for the requested area is " << area.pollution
       << " units.\nSimulation complete\n";
}
