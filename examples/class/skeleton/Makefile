city: main.cpp Rules.cpp Rules.h
	c++ -std=c++17 -o city main.cpp Rules.cpp
