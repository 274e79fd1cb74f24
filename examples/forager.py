"""A mind in Python. Score it with:

    savannah bench drives "exec:python3 examples/forager.py" --lives 100
"""
import json
import random
import sys

COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]
TWO_SQUARES_OFF = 170


def choose(step, senses):
    def level(name):
        return senses.get(name, 0)  # a sense at zero is left out

    def nearest(*fields):
        return max((level(f"{field}.{way}"), way) for field in fields for way in COMPASS)

    def walk(*goals):
        def appeal(way):
            blocked = any(level(f"{thing}.{way}") > TWO_SQUARES_OFF for thing in ("hazard", "bystander", "edge"))
            pull = max((level(f"{goal}.{way}") for goal in goals), default=0)
            return not blocked, pull, level(f"heading.{way}") + random.randrange(500)

        return "move." + max(COMPASS, key=appeal)

    threat, way = nearest("ground-predator", "air-predator")
    if threat >= TWO_SQUARES_OFF:
        return "freeze" if level("shelter.here") > 150 else "move-fast." + COMPASS[COMPASS.index(way) - 4]
    if level("nightfall") > 150:
        return "sleep" if level("den.here") else walk("den") if nearest("den")[0] else walk("recalled-den")
    if level("partner.here"):
        return "mate" if level("courted") else "court"
    if step % 4 == 0:
        return "look-around"
    if level("hydration") < 170 and level("water.here") > 15:
        return "drink"
    if level("hydration") < 100:
        return walk("water", "recalled-water")
    if level("protein") < 130 and level("fruit.here") > 15:
        return "eat-fruit"
    if level("protein") < 90:
        return walk("fruit", "recalled-fruit")
    if level("cleanliness") < 200 and not level("den.here"):
        return "clean"
    return walk("partner")


random.seed(json.loads(sys.stdin.readline())["seed"])
for line in sys.stdin:
    question = json.loads(line)
    print(json.dumps({"action": choose(question["step"], question["senses"])}), flush=True)
