city:
	g++-99 -o city main.cpp Rules.cpp
