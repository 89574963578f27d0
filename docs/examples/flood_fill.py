"""Find the centre by flood fill, find the way home, then race the best known route.

It expects mms's ends: the start at the bottom left and the goal in the centre.

    clew arena --run 'python3 flood_fill.py' --mms-ends maze.txt
"""

import sys
from collections import deque
from itertools import groupby

Room = tuple[int, int]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west


def tell(request: str) -> None:
    print(request, flush=True)


def ask(request: str) -> str:
    tell(request)
    return input()


def beside(room: Room, way: int) -> Room:
    return room[0] + STEPS[way][0], room[1] + STEPS[way][1]


class Mouse:
    def __init__(self) -> None:
        width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
        self.rooms = {(x, y) for x in range(width) for y in range(height)}
        self.centre = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
        self.room, self.facing = (0, 0), 0
        self.walls: set[tuple[Room, int]] = set()
        self.visited: set[Room] = set()

    def look(self) -> bool:
        """Note the walls of this room, and say whether any is news."""
        known = len(self.walls)
        self.visited.add(self.room)
        for turn, request in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            if ask(request) == "true":
                way = (self.facing + turn) % 4
                self.walls |= {(self.room, way), (beside(self.room, way), (way + 2) % 4)}
                tell(f"setWall {self.room[0]} {self.room[1]} {'nesw'[way]}")
        return len(self.walls) > known

    def flood(self, targets: set[Room], rooms: set[Room]) -> dict[Room, int]:
        """Count the moves from each of these rooms to a target, as if there were no walls but those seen."""
        moves = dict.fromkeys(targets, 0)
        queue = deque(targets)
        while queue:
            room = queue.popleft()
            for way in range(4):
                near = beside(room, way)
                if near in rooms and near not in moves and (room, way) not in self.walls:
                    moves[near] = moves[room] + 1
                    queue.append(near)
        return moves

    def downhill(self, moves: dict[Room, int], room: Room, facing: int) -> int:
        """Pick a way to a lower number, straight on if that will do."""
        ways = [(facing + turn) % 4 for turn in (0, 1, 3, 2)]
        return next(w for w in ways if (room, w) not in self.walls and moves.get(beside(room, w)) == moves[room] - 1)

    def go(self, way: int, distance: int) -> None:
        for turn in [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]][(way - self.facing) % 4]:
            ask(turn)
        ask(f"moveForward {distance}")
        self.facing = way
        for _ in range(distance):
            self.room = beside(self.room, way)

    def explore(self, targets: set[Room]) -> None:
        moves: dict[Room, int] = {}
        while self.room not in targets:
            if self.look() or not moves:
                shown, moves = moves, self.flood(targets, self.rooms)
                for (x, y), count in moves.items() - shown.items():
                    tell(f"setText {x} {y} {count}")
            if self.room not in moves:
                sys.exit("There is no way through.")
            self.go(self.downhill(moves, self.room, self.facing), 1)
        self.look()

    def race(self) -> None:
        """Take the shortest route through visited rooms, each straight in one move."""
        moves = self.flood(self.centre & self.visited, self.visited)
        room, way, route = self.room, self.facing, []
        while moves[room] > 0:
            way = self.downhill(moves, room, way)
            room = beside(room, way)
            route.append(way)
            tell(f"setColor {room[0]} {room[1]} G")
        for way, straight in groupby(route):
            self.go(way, len(list(straight)))


mouse = Mouse()
mouse.explore(mouse.centre)
print("Found the centre. Score:", ask("getStat score"), file=sys.stderr)
mouse.explore({(0, 0)})
mouse.race()
print("Raced there. Score:", ask("getStat score"), file=sys.stderr)
