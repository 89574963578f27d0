"""Keep the right hand on the wall until the simulator reports a finished run.

This needs no map, so it runs whatever the maze's ends. It goes round for ever
where the goal is an island.

    clew arena --run 'python3 wall_follower.py' maze.txt
"""


def ask(request: str) -> str:
    print(request, flush=True)
    return input()


while ask("getStat best-run-distance") == "-1":
    if ask("wallRight") == "false":
        ask("turnRight")
    while ask("wallFront") == "true":
        ask("turnLeft")
    ask("moveForward")
