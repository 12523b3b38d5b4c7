"""Frames at 3840×2160 beside a bare full-window blit and flip, memory, and the worst cases.

python benchmarks/frames.py        (Linux, with Xvfb; needs the test extra)
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from driver import Driver
from gelfand import Board, Game
from gelfand.games.classics.table import classic_game
from gelfand.games.graph import graph_of
from gelfand.match.marks import Mark
from gelfand.match.match import Match
from gelfand.match.setup.next_game import Recipe
from gelfand.match.setup.scatter import walled
from gelfand.storage import recipes, saves
from gelfand.storage.folder import Folder, usual_path
from xserver import xvfb

SIZE, FRAMES = (3840, 2160), 300
SLIDES = " ".join(f"{files},{ranks}+" for files in range(5) for ranks in range(5) if files + ranks)


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def compare(name, ui, counts, between=lambda: None):
    """By turns, on the same window. The bare frame shows the picture that is there already."""
    window, ours, bare = pygame.display.get_surface(), [], []
    while len(ours) < FRAMES:
        between()
        last, seconds = ui.window.pen, timed(lambda: ui.send(after=1 / 60))
        if ui.window.pen is not last and counts():
            picture = window.copy()
            ours.append(seconds)
            bare.append(timed(lambda p=picture: (window.blit(p, (0, 0)), pygame.display.flip())))
    times = f"{median(bare) * 1e3:.1f} ms | {median(ours) * 1e3:.1f} ms"
    figures = median(ours), mean(ours), quantiles(ours, n=10)[-1]
    ratios = " | ".join(f"{each / median(bare):.1f}×" for each in figures)
    print(f"| {name} | {times} | {ratios} |", flush=True)
    return median(bare)


def moving(name, board):
    ui = Driver(Match(board, ("easy", "easy")), size=SIZE)
    session = ui.screen.session
    compare(
        name,
        ui,
        lambda: session.glide,
        lambda: session.match.over and not session.glide and session.restart(),
    )


def watching():
    ui = Driver(size=SIZE)
    ui.keys("1 0 0")
    ui.click("learn", "watch")
    ui.wait(12)
    ui.keys("up " * 9 + "space")
    return compare("Watch it solve, 100×100, at full speed", ui, lambda: True)


def resizing():
    """Out to 4K and back, twice, on the board with the largest pictures."""
    ui = Driver(Match(Board(2), ("man", "perfect")))
    ui.keys("s")
    ui.right_click("a1", "a2", "b1", "b1")
    ui.hover("b2")
    widths = [*range(400, SIZE[0] + 1, 40)]
    for width in [*widths, *widths[::-1]] * 2:
        ui.resize((width, width * 9 // 16))
    print(f"Peak memory while the corner of a 2×2 game is dragged: {peak_megabytes():.0f} MB.\n")


def peak_megabytes():
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def slowest(name, ui, acts, bare):
    """The longest frame while a person does those things, and while the work after each is done."""
    longest = 0
    frame = ui.run_frame

    def timed_frame(events):
        nonlocal longest
        began = time.perf_counter()
        rate = frame(events)
        longest = max(longest, time.perf_counter() - began)
        return rate

    ui.run_frame = timed_frame
    gc.freeze()  # as `ui.run` does once its window is open
    acts(ui)
    ui.finish_work()
    print(f"| {name} | {longest * 1e3:.0f} ms | {longest / bare:.0f}× |", flush=True)


def ending_early(ui):
    ui.keys("up " * 99 + "enter")
    ui.wait(1)
    assert ui.match.over and not ui.match.analysis.ready
    ui.finish_work()
    ui.keys("enter right right")


def taking_hints(ui):
    for _ in range(3):
        ui.finish_work()
        ui.keys("h")
    ui.keys("s")
    in_sight = next(to for to in ui.scene.reach if ui.screen.view.position_at(ui.pixel(to)) == to)
    ui.right_click(in_sight)
    ui.click("check")
    ui.finish_work()
    ui.screen.session.choose(ui.scene.reach[0])
    ui.wait(1)


def watching_to_the_end(ui):
    ui.finish_work()
    ui.keys("right right end left left")


def checking_9000_crosses(ui):
    ui.finish_work()
    ui.screen.pencil.put(Mark.CROSS, list(ui.match.game.squares_from_goal())[:9000])
    ui.click("pencil", "check")
    ui.finish_work()
    assert ui.scene.queried
    ui.click(ui.scene.queried[0], "check")


def editing(ui):
    ui.screen.preview.next_game.change(size=(100, 100), piece=SLIDES)
    ui.click(
        "shelf", "rules", "shuffle", "shuffle", "percent", (50, 50), "knight", "shuffle", "play"
    )


def printing(ui):
    ui.screen.preview.next_game.change(size=(100, 99), piece=SLIDES, percent=30)
    ui.click("shelf", "rules", "print")
    ui.keys("3 enter")


def with_500_stored():
    """A window that has opened on 500 large games and 500 large boards."""
    match = Match(walled(Board(100, piece="knight"), 20, 0), ("man", "man"))
    for _ in range(40):
        match.play(max(match.game.moves(match.position), key=lambda to: len(match.game.moves(to))))
    match.pencilled = True
    folder = Folder(usual_path(), print)
    for order in range(500):
        recipe = Recipe(order, (100, 100), "knight", percent=30, built=frozenset(match.path[1:]))
        folder.write(f"game-{order}.json", saves.to_document(match) | {"order": order})
        folder.write(
            f"board-{order}.json",
            recipes.to_document(recipe._replace(percent=0)) | {"percent": 30, "order": order},
        )
    return Driver()


def browsing(ui):
    ui.click("games")
    ui.keys("down pagedown end escape")
    ui.click("shelf", "rules", "open")
    ui.keys("down pagedown end escape escape enter")
    ui.play("c3")


def up_to_ten(piles):
    first, second = piles
    yield from ((left, second) for left in range(max(0, first - 10), first))
    yield from ((first, left) for left in range(max(0, second - 10), second))


def window_on(game, seats=("man", "perfect")):
    """A script's window, which opens once its game has been explored and checked."""
    graph = graph_of(game).as_shown("")
    return Driver(Match(graph, seats), next_game=graph)


def playing_and_reviewing(ui):
    ui.finish_work()
    ui.keys("right down left")
    for key in "hhhs":
        ui.keys(key)
        ui.finish_work()
    ui.screen.pencil.put(Mark.STAR, ui.match.moves[:1])
    ui.keys("p")
    ui.click("check")
    ui.finish_work()
    ui.keys("u p right enter")
    ui.wait(1)
    ui.finish_work()
    while not ui.match.over:  # all at once, since only the frames after it are of interest
        ui.screen.session.move(ui.match.moves[-1])
    ui.wait(1)
    ui.click("review" if ui.widget("review") else "why")
    ui.keys("s right end left escape")


def marking_and_watching(ui):
    ui.finish_work()
    ui.keys("escape")
    ui.click("mark")
    for keys in "up space", "down x":
        ui.finish_work()
        ui.keys(keys)
    ui.finish_work()
    ui.keys("escape")
    ui.click("watch")
    watching_to_the_end(ui)


def largest_games(bare):
    games = {
        "250,000 positions and 4,945,000 moves": Game((499, 499), up_to_ten),
        "10,000 turns": Game(10_000, lambda left: [left - 1] if left else []),
        "249,999 first moves": Game(249_999, lambda at: range(at) if at == 249_999 else []),
    }
    while games:
        name, game = games.popitem()
        played = f"hints, a check and a review in a `Game` of {name}"
        slowest(played, window_on(game), playing_and_reviewing, bare)
        slowest("marking and watching that game", window_on(game), marking_and_watching, bare)


def largest_classics(bare):
    largest = {
        "Nim 65, 65, 65": ("nim", [65] * 3),
        "Nim 1, 4, 999": ("nim", [1, 4, 999]),
        "Nim with 8 piles of 12": ("nim", [12] * 8),
        "Kayles 48": ("kayles", [48]),
        "Grundy's game 51": ("grundy", [51]),
        "Chomp 10×9": ("chomp", [10] * 9),
    }
    for name, numbers in largest.items():
        ui = Driver()

        def play(ui, numbers=numbers):
            match = Match(classic_game(*numbers), ("man", "man"))
            ui.app.menus.page(match.game, match.seats, match)  # by way of the waiting screen
            playing_and_reviewing(ui)

        slowest(name, ui, play, bare)
    print(f"\nPeak memory after all of those: {peak_megabytes():.0f} MB.")


def worst_cases(bare):
    print("\n| in a window of the usual size | slowest frame | in bare 4K frames |\n|---|---|---|")
    early = Match(Board(100, piece=SLIDES, misere=True), ("man", "perfect"))
    slowest("100×100 with 24 slides ends before it is solved", Driver(early), ending_early, bare)
    lost = Match(Board(100, 99, piece=SLIDES, start="b1"), ("man", "perfect"))
    slowest("hints and a check on such a board", Driver(lost), taking_hints, bare)
    for name, take in ("`any`", "any"), ("a rule of as many moves", lambda n: range(1, n + 1)):
        pile = Match(Board.from_piles(3000, take=take, misere=True), ("man", "perfect"))
        slowest(f"hints and a check on a pile of 3,000, {name}", Driver(pile), taking_hints, bare)
        ui = Driver(pile, watch=True)
        slowest("Watch it solve on that pile", ui, watching_to_the_end, bare)
    for name, piece in ("the queen", "queen"), ("24 slides", SLIDES):
        ui = Driver(Match(Board(100, piece=piece), ("man", "man")))
        slowest(f"a check of 9,000 crosses, with {name}", ui, checking_9000_crosses, bare)
    slowest("shuffling 100×100 with 24 slides", Driver(), editing, bare)
    slowest("printing 3 copies of it", Driver(), printing, bare)
    slowest("500 stored games and 500 boards", with_500_stored(), browsing, bare)
    largest_games(bare)
    largest_classics(bare)


if __name__ == "__main__":
    with xvfb("3840x2160") as display, tempfile.TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, XDG_DATA_HOME=home, SDL_AUDIODRIVER="dummy")
        resizing()
        print("| a frame of | bare | Gelfand | median | mean | 90th percentile |")
        print("|---" * 6 + "|")
        for n in 2, 8, 20, 40, 100:
            moving(f"a pawn on {n}×{n}", Board(n))
        moving("a queen on 100×99 with walls", walled(Board(100, 99, piece="queen"), 10, 0))
        worst_cases(watching())
        pygame.display.quit()
