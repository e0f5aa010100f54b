// The part of the game that students write.
#pragma once

bool can_afford(int budget, int cost);
int home_growth(int rate, int health_neighbors, int gold_neighbors, int quota);
