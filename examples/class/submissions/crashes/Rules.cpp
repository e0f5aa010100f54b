// Divides by zero when health and gold cancel out.
#include <algorithm>
#include "Rules.h"
bool can_afford(int budget, int cost) { return budget >= cost; }
int home_growth(int rate, int health, int gold, int quota) { return std::min(rate / (10 / (health - gold)), quota); }
