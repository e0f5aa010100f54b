// Lacks a semicolon.
#include <algorithm>
#include "Rules.h"
bool can_afford(int budget, int cost) { return budget >= cost; }
int home_growth(int rate, int health, int gold, int quota) { return std::min(rate * (health - gold) / 10, quota) }
