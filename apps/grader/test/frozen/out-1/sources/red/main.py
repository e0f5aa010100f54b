name = input("Configuration file: ")
layout = open(name).readline().split(":")[1].strip()
for line in open(layout):
    print(" ".join(line.rstrip("\n").split(",")))
