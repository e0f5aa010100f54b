// The course's part of the example assignment: all of classic but the two rules in Rules.h.
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <vector>

#include "Rules.h"
using namespace std;

const string NAMES[] = {"", "Clinic", "Hospital", "Silver Mine", "Gold Mine", "House", "Apartment"};
const string LETTERS = " CHSGEA";
const int COSTS[] = {0, 50, 500, 50, 400, 50, 300}, BASES[] = {0, 60, 360, 1, 2, 50, 250};

int side, budget = 150, turn = 1;
vector<int> codes, people;  // Column by column, as in a save file.

template <class Figure> int beside(int at, Figure figure) {
  int x = at / side, y = at % side;
  return (x > 0 ? figure(at - side) : 0) + (x + 1 < side ? figure(at + side) : 0) +
         (y > 0 ? figure(at - 1) : 0) + (y + 1 < side ? figure(at + 1) : 0);
}
template <class Figure> int total(Figure figure) {
  int sum = 0;
  for (int at = 0; at < side * side; at++) sum += figure(at);
  return sum;
}
int health(int at) { return codes[at] == 1 || codes[at] == 2; }
int home(int at) { return codes[at] >= 5; }
int gold(int at) { return codes[at] == 4; }
int living(int at) { return people[at]; }
int capacity(int at) { return home(at) ? BASES[codes[at]] * (1 + beside(at, home)) : 0; }
int added(int at) { return health(at) ? BASES[codes[at]] / (1 + beside(at, health)) : -people[at]; }
int revenue(int at) {
  return codes[at] == 3 || gold(at) ? BASES[codes[at]] * (total(living) + beside(at, living)) : 0;
}
int growth(int at) {
  return home(at) ? home_growth(total(added), beside(at, health), beside(at, gold), capacity(at) - people[at]) : 0;
}

bool got(int& number) {
  if (cin >> number) return true;
  cin.clear();
  cin.ignore(80, '\n');
  return false;
}
int choose(const vector<string>& items) {
  for (int choice;;) {
    cout << "Please select:\n";
    for (size_t i = 0; i < items.size(); i++) cout << i + 1 << ". " << items[i] << "\n";
    cout << "> ";
    if (got(choice) && choice >= 1 && choice <= int(items.size())) return choice;
  }
}
int ask_cell() {
  for (int x, y;;) {
    cout << "Please enter x y:\n> ";
    if (got(x) && got(y) && min(x, y) >= 0 && max(x, y) < side) return x * side + y;
  }
}
string ask_file() {
  string name;
  cout << "Please enter the filename: ";
  cin >> name;
  return name;
}
void refuse(const string& what, int at) { cout << what << " at (" << at / side << "," << at % side << ")\n"; }

void construct() {
  vector<string> menu;
  for (int code = 1; code <= 6; code++) menu.push_back(NAMES[code] + " (" + LETTERS[code] + ")");
  int code = choose(menu);
  if (!can_afford(budget, COSTS[code])) return void(cout << "Not enough budget\n");
  int at = ask_cell();
  if (codes[at]) return refuse("Cannot construct", at);
  codes[at] = code;
  budget -= COSTS[code];
}
void demolish(int at) {
  if (!codes[at]) refuse("Cannot demolish", at);
  codes[at] = people[at] = 0;
}
void describe(int at, bool at_length) {
  if (!codes[at]) return refuse("Building not found", at);
  auto formula = [&](const string& text) { cout << (at_length ? text : ""); };
  string base = to_string(BASES[codes[at]]);
  cout << NAMES[codes[at]] << "\n";
  if (!health(at) && !home(at)) {
    cout << "Revenue: " << revenue(at) << "\n";
    return formula(base + " * (Total Population + Neighboring Population)\n");
  }
  if (home(at)) {
    cout << "Population: " << people[at] << "\nMax Population: " << capacity(at) << "\n";
    formula(base + " * (1 + Neighboring Residential Buildings)\n");
  }
  cout << "Contribution to Population Growth Rate: " << added(at) << "\n";
  if (health(at)) return formula(base + " / (1 + Neighboring Health Buildings)\n");
  formula("-population\n");
  cout << "Population Growth: " << growth(at);
  formula(" (Limited by Quota: " + to_string(capacity(at) - people[at]) + ")\n(Population Growth Rate of the City * " +
          "(Neighboring Health Buildings - Neighboring Gold Mines)) / 10");
  cout << "\n";
}
void show_status() {
  cout << "Turn: " << turn << "\nBudget: $" << budget << "\nRevenue: " << total(revenue)
       << "\nMax Population: " << total(capacity) << "\nPopulation: " << total(living)
       << "\nPopulation Change: " << total(growth) << "\nPopulation Growth Rate: " << total(added) << "\n";
}
void show_map() {
  string tens = "   ", units = "   ", border = "  +" + string(side, '-') + "+\n";
  for (int x = 0; x < side; x++) tens += x < 10 ? ' ' : '0' + x / 10, units += '0' + x % 10;
  cout << tens << "\n" << units << "\n" << border;
  for (int y = 0; y < side; y++) {
    cout << setw(2) << y << "|";
    for (int x = 0; x < side; x++) cout << LETTERS[codes[x * side + y]];
    cout << "|\n";
  }
  cout << border;
}
void play_turn() {
  vector<int> next = people;
  for (int at = 0; at < side * side; at++) next[at] = clamp(people[at] + growth(at), 0, capacity(at));
  turn++;
  budget += total(revenue);
  people = next;
}
void save() {
  ofstream file(ask_file());
  file << side << "\n" << budget << "\n" << turn << "\n";
  for (int at = 0; at < side * side; at++) file << codes[at] << (home(at) ? " " + to_string(people[at]) : "") << "\n";
}

int main() {
  ifstream file;
  if (choose({"New Game", "Load Game"}) == 2) {
    file.open(ask_file());
    file >> side >> budget >> turn;
  } else {
    do cout << "Please enter grid size (Even number in 10 - 20): ";
    while (!got(side) || side < 10 || side > 20 || side % 2);
  }
  codes = people = vector<int>(side * side);
  for (int at = 0; at < side * side && file >> codes[at]; at++)
    if (home(at)) file >> people[at];

  for (;; cout << "\n") {
    int command = choose({"Construct a Building", "Demolish a Building", "Show Building Short Info",
                          "Show Building Long Info", "Show City Status", "Show City Map", "Go to Next Turn",
                          "Save Game", "Quit"});
    if (command == 1) construct();
    if (command == 2) demolish(ask_cell());
    if (command == 3 || command == 4) describe(ask_cell(), command == 4);
    if (command == 5) show_status();
    if (command == 6) show_map();
    if (command == 7) play_turn();
    if (command == 8) save();
    if (command == 9) return 0;
  }
}
