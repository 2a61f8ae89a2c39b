"""A class plays games and answers questions on real processes, while a seeded series of faults strikes them."""

import asyncio
import itertools
import math
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from random import Random
from typing import NamedTuple

from sealed_majority.engine.transcript import read_transcript
from sealed_majority.engine.verify import verify
from sealed_majority.server.store import open_store
from tests.faults.bent_server import lasting_marks, program, small_disk
from tests.faults.chaos import faults
from tests.faults.chaos.check import Ledger, findings, lost_results
from tests.faults.chaos.deletions import SideRooms
from tests.faults.chaos.duels import SETTINGS, Duels
from tests.faults.chaos.noise import Noise
from tests.faults.chaos.people import GAMES, LESSON, QUESTION, Notebook, Onlooker, Student, Teacher
from tests.support.noisy_student import NOISES
from tests.support.questions import add_lesson
from tests.support.redis import RedisServer
from tests.support.server import Server
from tests.support.waiting import eventually

OVERLAP = 0.3  # the chance that a fault does not wait for play to resume after the last
SHORTEST, LONGEST = 0.1, 3  # seconds, spread evenly in ratio. One fault in eight outlasts the store's 2 s timeout
KEPT_SECONDS = 2  # so everything is old, and only its being in use keeps a room
POLLING = 3  # one student in this many uses plain HTTP
SLOWEST_ANSWER = 2  # seconds, under noise. The class and the noise share this process, and its cores with the servers


class Outcome(NamedTuple):
    findings: list[str]
    figures: dict[str, object]


def chaos_servers(store, folder, stack, *bends):
    redis = stack.enter_context(RedisServer(folder)) if store == "redis" else None
    details = {"redis": redis, "teacher_key": "shared-by-both", "program": program(lasting_marks, small_disk, *bends)}
    options = "--retention-days", KEPT_SECONDS / 86400
    return [stack.enter_context(Server(folder, *options, **details)) for _ in range(2 if redis else 1)]


def deck_for(servers, people, side_rooms, noise):
    """Each fault with what it strikes."""
    deck = [(faults.kill, server) for server in servers]
    deck += [(faults.cut_sockets, people), (faults.stall_sockets, people), (faults.make_noise, noise)]
    deck += [(fault, side_rooms) for fault in (faults.delete_room, faults.delete_game, faults.leave_to_retention)]
    if redis := servers[0].redis:
        deck += [(fault, redis) for fault in (faults.kill, faults.freeze, faults.cut_links)]
        return [*deck, (faults.freeze, servers[0])]
    return [*deck, (faults.fill_disk, servers[0]), (faults.delete_data, servers[0])]


async def run_chaos(servers, students, fault_count, seed, only=None, noises=NOISES, slowest=SLOWEST_ANSWER):
    """The seed fixes the faults and their order, targets and lengths. The system decides where in a round they land.

    `only` keeps some of the faults, and `slowest` is how long a noisy student may make another wait.
    """
    luck, notebook = Random(seed), Notebook()
    side_rooms = SideRooms(servers, Random(luck.random()))
    room = await side_rooms.create(lesson=add_lesson(servers[0], LESSON))
    tasks, arrivals = set(), itertools.count()

    def spawn(coroutine):
        task = group.create_task(coroutine)
        tasks.add(task)
        task.add_done_callback(tasks.discard)

    def arrive(kind, code=room["code"], at=servers, notebook=notebook, **hello):
        person = kind([server.socket_url(code) for server in at], hello, notebook, Random(luck.random()), spawn)
        person.polls = hello["type"] == "join" and next(arrivals) % POLLING == 0
        spawn(person.attend())
        return person

    async with asyncio.TaskGroup() as group:
        crowd = [arrive(Student, type="join", nonce=f"chaos-student-{number:09}") for number in range(students)]
        await eventually(lambda: all(student.seat for student in crowd))
        for server in servers:  # an old room that is in use on this server alone
            quiet = await side_rooms.create()
            side_rooms.kept_open.append(quiet["code"])
            arrive(Onlooker, quiet["code"], [server], type="host", token=quiet["host_token"])
        duels = Duels(await side_rooms.create(**SETTINGS))  # only now, as retention takes a room that stands empty
        await duels.begin(arrive, students // 3)
        teacher = arrive(Teacher, type="host", token=room["host_token"])
        await eventually(lambda: notebook.acknowledged)
        noise = Noise(servers, room["code"], crowd, Random(luck.random()), slowest, noises)
        people = [teacher, *crowd, duels.host, *duels.crowd]
        deck = [card for card in deck_for(servers, people, side_rooms, noise) if not only or card[0] in only]
        dealt = await _strike(deck, fault_count, luck, notebook)
        teacher.last_game = max(teacher.asked_for, 0 if only else len(GAMES))
        await asyncio.gather(eventually(teacher.is_done), duels.finish(), side_rooms.await_retention())
        for task in tasks:
            task.cancel()

    async with _store_alone(servers) as store:
        ledger = Ledger(await _whole_log(store, room["code"]), students)
        beside = await side_rooms.findings(store)
        duels_log = await _whole_log(store, duels.room["code"])
    transcripts = [servers[-1].get(f"/api/replays/{replay_id}").raise_for_status() for replay_id in ledger.replay_ids]
    for transcript in transcripts:
        verify(read_transcript(transcript.content))
    found = findings(notebook, ledger, [t.json() for t in transcripts], [student.seat for student in crowd])
    found += [*beside, *noise.findings(), *duels.findings(duels_log, servers[-1])]
    results = servers[-1].get(f"/api/rooms/{room['code']}/questions", token=servers[-1].teacher_key)
    found += lost_results(ledger, results.json()) if results.is_success else [f"deleted in use: {results.text}"]
    found += [line for server in servers for line in server.output.splitlines() if "Traceback" in line]
    polling = {student.seat for student in crowd if student.polls}
    figures = {
        "faults": dict(dealt),
        "games": dict(Counter(transcript.json().get("kind", "class-vote") for transcript in transcripts)),
        "rounds": len(ledger.predictions),
        "votes on the question": ledger.question_votes,
        "votes sent": len(notebook.sent),
        "votes acknowledged": len(notebook.acknowledged),
        "of those, by plain HTTP": sum(seat in polling for seat, _ in notebook.acknowledged),
        "duels": duels.host.last_game,
        "taps answered": duels.answered(),
        "of those, answers": sum(tap.game == QUESTION for _, tap in notebook.acknowledged),
        "refusals": dict(notebook.refusals),
        "slowest answer under noise": max(((round(s, 2), name) for name, s in noise.slowest.items()), default=None),
    }
    return Outcome(found, figures)


async def _strike(deck, count, luck, notebook):
    """The deck is shuffled and dealt whole, so a short run meets every fault."""
    dealt, striking, beside = Counter(), defaultdict(list), []
    shuffled = itertools.chain.from_iterable(luck.sample(deck, len(deck)) for _ in itertools.count())
    for fault, target in itertools.islice(shuffled, count):
        dealt[fault.__name__ + f" {type(target).__name__}" * isinstance(target, Server | RedisServer)] += 1
        if isinstance(target, SideRooms):  # in a room of its own, so it meets the faults before and after it
            beside.append(asyncio.create_task(fault(target)))
            continue
        await asyncio.gather(*striking.pop(id(target), []))
        if luck.random() > OVERLAP:
            await _play_resumes(notebook)
        await asyncio.sleep(luck.uniform(0, 0.1))
        if isinstance(target, Noise):
            await fault(target, _mended(striking.values(), notebook))
            continue
        victim = luck.sample(target, len(target) // 3) if isinstance(target, list) else target
        seconds = math.exp(luck.uniform(math.log(SHORTEST), math.log(LONGEST)))
        striking[id(target)].append(asyncio.create_task(fault(victim, seconds)))
        await asyncio.sleep(0.1)
    await asyncio.gather(*beside, *itertools.chain(*striking.values()))
    return dealt


async def _mended(striking, notebook):
    await asyncio.gather(*itertools.chain(*striking))
    await _play_resumes(notebook)


async def _play_resumes(notebook):
    before = len(notebook.acknowledged)
    await eventually(lambda: len(notebook.acknowledged) > before)


@asynccontextmanager
async def _store_alone(servers):
    """With every server killed, so that what is read is what the store holds and nothing else."""
    for server in servers:
        server.kill()
    redis = servers[0].redis and servers[0].redis.restart()
    store = await open_store(servers[0].data, redis and redis.url)
    yield store
    await store.close()
    servers[-1].options = ()  # the class has left, and retention would take its games
    servers[-1].start()


async def _whole_log(store, code):
    batches = []
    for segment in itertools.count():
        if not (part := await store.read_segment(code, segment)):
            break
        batches += part
    return batches
