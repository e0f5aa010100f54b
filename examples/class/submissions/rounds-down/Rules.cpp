// Rounds negative growth down.
#include <algorithm>
#include <cmath>
#include "Rules.h"
bool can_afford(int budget, int cost) { return budget >= cost; }
int home_growth(int rate, int health, int gold, int quota) { return std::min(int(std::floor(rate * (health - gold) / 10.0)), quota); }
