#include "Rules.h"

bool can_afford(int, int) { return false; }
int home_growth(int, int, int, int) { return 0; }
