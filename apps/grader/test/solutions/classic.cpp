// A student-style solution to Classic, independent of the engine, for testing the grader.
// It is correct when run without arguments; each argument switches on the fault of that name.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const set<string> FAULTS = {
    // Mistakes that the grader knows by name.
    "diagonal-neighbors", "wrapping-edges", "floor-division", "divide-before-multiply",
    "growth-not-batched", "growth-before-revenue", "no-population-floor", "no-capacity-cap",
    "gold-mines-ignored", "health-not-shared", "exact-budget-refused", "demolish-refunds",
    "rows-first-save", "turn-starts-at-zero",
    // Mistakes that it does not.
    "first-column-no-neighbor", "last-row-no-neighbor", "last-column-earns-nothing",
    "turn-lost-on-load", "load-trims-population", "load-rounds-size-up", "save-appends",
    "save-apartment-as-house", "demolished-people-stay", "demolish-trims-neighbors",
    "demolish-empty-is-silent", "hospital-formula-says-60", "apartment-formula-says-50",
    "size-20-refused", "odd-size-accepted", "size-8-accepted", "coordinate-limit-inclusive",
    "negative-coordinates-accepted", "type-not-asked-again", "coordinates-before-budget",
    "occupied-cell-charges", "occupied-cell-overwritten", "gold-doubles-city-only",
    "capacity-counts-same-type", "hospital-neighbors-count-twice", "quota-never-negative",
    "status-change-clamped", "growth-rate-never-negative", "budget-is-short",
    "map-tens-start-late", "thirty-two-buildings-at-most", "apartment-costs-250",
    // A habit that is no mistake.
    "reads-all-input-first",
};
set<string> switchedOn;
bool fault(const string& name) { return switchedOn.count(name) > 0; }

enum Type { EMPTY, CLINIC, HOSPITAL, SILVER, GOLD, HOUSE, APARTMENT };
const string NAMES[] = {"", "Clinic", "Hospital", "Silver Mine", "Gold Mine", "House", "Apartment"};
const string LETTERS = " CHSGEA";
const int COSTS[] = {0, 50, 500, 50, 400, 50, 300};
// Each type's growth contribution, revenue factor or capacity, before neighbors count.
const int BASE[] = {0, 60, 360, 1, 2, 50, 250};

struct Cell {
  int x = 0, y = 0, type = EMPTY, population = 0;
  bool health() const { return type == CLINIC || type == HOSPITAL; }
  bool mine() const { return type == SILVER || type == GOLD; }
  bool home() const { return type == HOUSE || type == APARTMENT; }
};

int side, budget, turn;
vector<Cell> cells;  // In save-file order.

Cell& at(int x, int y) { return cells[x * side + y]; }
bool onGrid(int x, int y) { return x >= 0 && y >= 0 && x < side && y < side; }

void makeGrid(int size) {
  side = size;
  for (int x = 0; x < side; x++)
    for (int y = 0; y < side; y++) cells.push_back({x, y});
}

vector<Cell*> neighbors(const Cell& cell) {
  vector<Cell*> found;
  for (int dx = -1; dx <= 1; dx++)
    for (int dy = -1; dy <= 1; dy++) {
      if (dx == 0 && dy == 0) continue;
      if (dx != 0 && dy != 0 && !fault("diagonal-neighbors")) continue;
      int x = cell.x + dx, y = cell.y + dy;
      if (fault("wrapping-edges")) x = (x + side) % side, y = (y + side) % side;
      if (dx < 0 && x == 0 && fault("first-column-no-neighbor")) continue;
      if (dy > 0 && y == side - 1 && fault("last-row-no-neighbor")) continue;
      if (onGrid(x, y)) found.push_back(&at(x, y));
    }
  return found;
}

int cityPopulation() {
  int total = 0;
  for (const Cell& cell : cells) total += cell.population;
  return total;
}

int contribution(const Cell& cell) {
  if (!cell.health()) return -cell.population;
  int sharing = 1;
  if (!fault("health-not-shared"))
    for (Cell* other : neighbors(cell)) sharing += other->health();
  return BASE[cell.type] / sharing;
}

int growthRate() {
  int rate = 0;
  for (const Cell& cell : cells) rate += contribution(cell);
  return fault("growth-rate-never-negative") ? max(rate, 0) : rate;
}

int revenue(const Cell& cell) {
  if (!cell.mine()) return 0;
  int nearby = 0;
  for (Cell* other : neighbors(cell)) nearby += other->population;
  if (fault("gold-doubles-city-only")) return BASE[cell.type] * cityPopulation() + nearby;
  return BASE[cell.type] * (cityPopulation() + nearby);
}

int cityRevenue() {
  int total = 0;
  for (const Cell& cell : cells)
    if (cell.x < side - 1 || !fault("last-column-earns-nothing")) total += revenue(cell);
  return total;
}

int capacity(const Cell& home) {
  int homes = 1;
  for (Cell* other : neighbors(home))
    homes += fault("capacity-counts-same-type") ? other->type == home.type : other->home();
  return BASE[home.type] * homes;
}

int quota(const Cell& home) {
  int room = capacity(home) - home.population;
  return fault("quota-never-negative") ? max(room, 0) : room;
}

int growth(const Cell& home, int rate) {
  int pull = 0;
  for (Cell* other : neighbors(home)) {
    pull += other->health();
    if (other->type == HOSPITAL && fault("hospital-neighbors-count-twice")) pull++;
    if (other->type == GOLD && !fault("gold-mines-ignored")) pull--;
  }
  auto tenth = [](int n) { return fault("floor-division") ? int(floor(n / 10.0)) : n / 10; };
  int wanted = fault("divide-before-multiply") ? tenth(rate) * pull : tenth(rate * pull);
  return fault("no-capacity-cap") ? wanted : min(wanted, quota(home));
}

void nextTurn() {
  turn++;
  if (!fault("growth-before-revenue")) budget += cityRevenue();
  // A home's growth depends on other homes' people only through the rate, so fixing the rate
  // here is enough to make the growths a batch.
  int rate = growthRate();
  for (Cell& cell : cells) {
    if (!cell.home()) continue;
    if (fault("growth-not-batched")) rate = growthRate();
    cell.population += growth(cell, rate);
    if (!fault("no-population-floor")) cell.population = max(cell.population, 0);
  }
  if (fault("growth-before-revenue")) budget += cityRevenue();
  if (fault("budget-is-short")) budget = short(budget);
}

Cell& inFileOrder(int outer, int inner) {
  return fault("rows-first-save") ? at(inner, outer) : at(outer, inner);
}

void load(const string& name) {
  ifstream in(name);
  int size = 0;
  in >> size >> budget >> turn;
  if (fault("turn-lost-on-load")) turn = 1;
  makeGrid(fault("load-rounds-size-up") ? max(size, 10) : size);
  for (int i = 0; i < size; i++)
    for (int j = 0; j < size; j++) {
      Cell& cell = inFileOrder(i, j);
      in >> cell.type;
      if (!cell.home()) continue;
      in >> cell.population;
      // The neighbors later in the file are not there yet to raise the capacity.
      if (fault("load-trims-population")) cell.population = min(cell.population, capacity(cell));
    }
}

void save(const string& name) {
  ofstream out(name, fault("save-appends") ? ios::app : ios::trunc);
  out << side << '\n' << budget << '\n' << turn << '\n';
  for (int i = 0; i < side; i++)
    for (int j = 0; j < side; j++) {
      const Cell& cell = inFileOrder(i, j);
      out << (cell.home() && fault("save-apartment-as-house") ? HOUSE : cell.type);
      if (cell.home()) out << ' ' << cell.population;
      out << '\n';
    }
}

bool readNumber(int& value) {
  if (cin >> value) return true;
  cin.clear();
  cin.ignore(80, '\n');
  return false;
}

int askChoice(const string& options, int last, bool anyNumber = false) {
  while (true) {
    cout << "Please select:\n" << options << "> ";
    int choice;
    if (readNumber(choice) && (anyNumber || (choice >= 1 && choice <= last))) return choice;
  }
}

int askSize() {
  int least = fault("size-8-accepted") ? 8 : 10, most = fault("size-20-refused") ? 19 : 20;
  while (true) {
    cout << "Please enter grid size (Even number in 10 - 20): ";
    int size;
    if (!readNumber(size) || size < least || size > most) continue;
    if (size % 2 == 0 || fault("odd-size-accepted")) return size;
  }
}

void askCoordinates(int& x, int& y) {
  int last = fault("coordinate-limit-inclusive") ? side : side - 1;
  while (true) {
    cout << "Please enter x y:\n> ";
    if (!readNumber(x) || !readNumber(y) || x > last || y > last) continue;
    if ((x >= 0 && y >= 0) || fault("negative-coordinates-accepted")) return;
  }
}

string askFileName() {
  cout << "Please enter the filename: ";
  string name;
  cin >> name;
  return name;
}

void construct() {
  string options;
  for (int type = CLINIC; type <= APARTMENT; type++)
    options += to_string(type) + ". " + NAMES[type] + " (" + LETTERS[type] + ")\n";
  int type = askChoice(options, APARTMENT, fault("type-not-asked-again"));
  if (type < CLINIC || type > APARTMENT) return;
  int cost = type == APARTMENT && fault("apartment-costs-250") ? 250 : COSTS[type];
  int x = 0, y = 0;
  if (fault("coordinates-before-budget")) askCoordinates(x, y);
  if (budget < cost || (budget == cost && fault("exact-budget-refused"))) {
    cout << "Not enough budget\n";
    return;
  }
  if (!fault("coordinates-before-budget")) askCoordinates(x, y);
  bool allowed = onGrid(x, y) && (at(x, y).type == EMPTY || fault("occupied-cell-overwritten"));
  if (fault("thirty-two-buildings-at-most"))
    allowed &= count_if(cells.begin(), cells.end(), [](Cell& c) { return c.type != EMPTY; }) < 32;
  if (allowed || fault("occupied-cell-charges")) budget -= cost;
  if (!allowed) {
    cout << "Cannot construct at (" << x << ',' << y << ")\n";
    return;
  }
  at(x, y).type = type;
  if (!at(x, y).home() || !fault("demolished-people-stay")) at(x, y).population = 0;
}

void demolish() {
  int x, y;
  askCoordinates(x, y);
  if (!onGrid(x, y) || at(x, y).type == EMPTY) {
    if (!fault("demolish-empty-is-silent")) cout << "Cannot demolish at (" << x << ',' << y << ")\n";
    return;
  }
  Cell& cell = at(x, y);
  if (fault("demolish-refunds")) budget += COSTS[cell.type];
  cell.type = EMPTY;
  if (!fault("demolished-people-stay")) cell.population = 0;
  if (fault("demolish-trims-neighbors"))
    for (Cell* other : neighbors(cell))
      if (other->home()) other->population = min(other->population, capacity(*other));
}

void showInfo(bool full) {
  int x, y;
  askCoordinates(x, y);
  if (!onGrid(x, y) || at(x, y).type == EMPTY) {
    cout << "Building not found at (" << x << ',' << y << ")\n";
    return;
  }
  const Cell& cell = at(x, y);
  int base = BASE[cell.type];
  if (cell.type == HOSPITAL && fault("hospital-formula-says-60")) base = 60;
  if (cell.type == APARTMENT && fault("apartment-formula-says-50")) base = 50;
  cout << NAMES[cell.type] << '\n';
  if (cell.health()) {
    cout << "Contribution to Population Growth Rate: " << contribution(cell) << '\n';
    if (full) cout << base << " / (1 + Neighboring Health Buildings)\n";
  } else if (cell.mine()) {
    cout << "Revenue: " << revenue(cell) << '\n';
    if (full) cout << base << " * (Total Population + Neighboring Population)\n";
  } else {
    cout << "Population: " << cell.population << "\nMax Population: " << capacity(cell) << '\n';
    if (full) cout << base << " * (1 + Neighboring Residential Buildings)\n";
    cout << "Contribution to Population Growth Rate: " << contribution(cell) << '\n';
    if (full) cout << "-population\n";
    cout << "Population Growth: " << growth(cell, growthRate());
    if (full)
      cout << " (Limited by Quota: " << quota(cell) << ")\n(Population Growth Rate of the City * "
           << "(Neighboring Health Buildings - Neighboring Gold Mines)) / 10";
    cout << '\n';
  }
}

void showStatus() {
  int rate = growthRate(), room = 0, change = 0;
  for (const Cell& cell : cells) {
    if (!cell.home()) continue;
    room += capacity(cell);
    int gain = growth(cell, rate);
    change += fault("status-change-clamped") ? max(gain, -cell.population) : gain;
  }
  cout << "Turn: " << turn << "\nBudget: $" << budget << "\nRevenue: " << cityRevenue()
       << "\nMax Population: " << room << "\nPopulation: " << cityPopulation()
       << "\nPopulation Change: " << change << "\nPopulation Growth Rate: " << rate << '\n';
}

void showMap() {
  int firstWithTens = fault("map-tens-start-late") ? 11 : 10;
  cout << "   ";
  for (int x = 0; x < side; x++) cout << (x < firstWithTens ? ' ' : char('0' + x / 10));
  cout << "\n   ";
  for (int x = 0; x < side; x++) cout << x % 10;
  string border = "  +" + string(side, '-') + "+\n";
  cout << '\n' << border;
  for (int y = 0; y < side; y++) {
    cout << setw(2) << y << '|';
    for (int x = 0; x < side; x++) cout << LETTERS[at(x, y).type];
    cout << "|\n";
  }
  cout << border;
}

int main(int argc, char** argv) {
  for (int i = 1; i < argc; i++) {
    if (!FAULTS.count(argv[i])) {
      cerr << "Unknown fault: " << argv[i] << '\n';
      return 64;
    }
    switchedOn.insert(argv[i]);
  }
  if (fault("reads-all-input-first")) {
    static stringstream input;
    input << cin.rdbuf();
    cin.rdbuf(input.rdbuf());
  }
  if (askChoice("1. New Game\n2. Load Game\n", 2) == 1) {
    makeGrid(askSize());
    budget = 150;
    turn = fault("turn-starts-at-zero") ? 0 : 1;
  } else {
    load(askFileName());
  }
  const string menu =
      "1. Construct a Building\n2. Demolish a Building\n3. Show Building Short Info\n"
      "4. Show Building Long Info\n5. Show City Status\n6. Show City Map\n"
      "7. Go to Next Turn\n8. Save Game\n9. Quit\n";
  // Like the course's program, this asks forever once the input has ended.
  while (true) {
    switch (askChoice(menu, 9)) {
      case 1: construct(); break;
      case 2: demolish(); break;
      case 3: showInfo(false); break;
      case 4: showInfo(true); break;
      case 5: showStatus(); break;
      case 6: showMap(); break;
      case 7: nextTurn(); break;
      case 8: save(askFileName()); break;
      case 9: return 0;
    }
    cout << '\n';
  }
}
