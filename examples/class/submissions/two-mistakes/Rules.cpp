// Forgets gold mines, and divides too early.
#include <algorithm>
#include "Rules.h"
bool can_afford(int budget, int cost) { return budget >= cost; }
int home_growth(int rate, int health, int gold, int quota) { return std::min(rate / 10 * health + 0 * gold, quota); }
