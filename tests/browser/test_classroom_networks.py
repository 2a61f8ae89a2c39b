"""Phones behind networks and proxies that misbehave."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import HOST
from tests.support.handset import Handset
from tests.support.nginx import Nginx
from tests.support.projector import Projector, button
from tests.support.server import Server
from tests.support.waiting import eventually

# With no heartbeat, only the event under test can bring a phone back.
NO_HEARTBEAT = "{ const real = setInterval; setInterval = (task, ms) => ms !== 1_000 && real(task, ms); }"
NO_SOCKETS = "{ const Real = WebSocket; WebSocket = class extends Real { send() { this.close(); } }; }"
FORBIDDEN_SOCKETS = "WebSocket = function () { throw new DOMException('', 'SecurityError'); }"
ONLINE = "dispatchEvent(new Event('online'))"
AWAKE = "document.dispatchEvent(new Event('visibilitychange'))"


async def go_offline(wifi, phone):
    wifi.switch_off()
    await expect(phone.news).to_contain_text("No connection")


async def come_back(wifi, phone):
    wifi.switch_on()
    await phone.page.evaluate(ONLINE)


@pytest.mark.parametrize("upgrades", ["refused", "ignored"])
async def test_play_goes_on_over_plain_http_when_the_upgrade_is_refused_or_goes_silent(new_class, wifi, upgrades):
    wifi.upgrades = upgrades
    lesson = await new_class(rounds=3, hidden=True, pause=0)
    phone = await lesson.phone(wifi.url)
    await lesson.command("start", "prediction")
    fooled = 0
    for round, side in enumerate(["RIGHT", "LEFT", "RIGHT"], 1):
        await phone.shows(f"Round {round} of 3")
        await phone.tap(side)
        result = await lesson.teacher.expect("result")
        assert result["outcome"] == side
        fooled += result["prediction"] != side
    await phone.shows(f"You fooled it {fooled} time", "of 3", "Seal checked · 3 predictions")
    assert not wifi.sockets


async def test_the_teachers_remote_works_where_websockets_are_blocked(new_class, pages, server, wifi):
    wifi.upgrades = "refused"
    lesson = await new_class()
    projector = await Projector.open(pages, server, lesson.code)
    remote = await pages.phone(f"{wifi.url}/remote/{lesson.code}")
    drawer = await projector.controls("Remote")
    await drawer.get_by_label("The pin on your phone").fill(await remote.locator(".pin").inner_text())
    await button(drawer, "Approve").click()
    for label in ["Start the game", "Open round 1", "LEFT"]:
        await button(remote, label).tap()
    await projector.shows("A show of hands chose LEFT")
    assert not wifi.sockets


async def test_a_phone_on_plain_http_goes_back_to_a_socket_once_it_can(new_class, wifi):
    wifi.upgrades = "refused"
    lesson = await new_class()
    phone = await lesson.phone(wifi.url)
    wifi.upgrades = "carried"
    await eventually(lambda: wifi.sockets)
    requests = []
    await lesson.start()
    await phone.vote("LEFT")
    phone.page.on("request", lambda request: requests.append(request.url))
    await phone.vote("RIGHT")
    assert requests == []


async def test_on_plain_http_seven_tabs_agree_and_do_not_hold_up_the_vote(new_class):
    lesson = await new_class()
    tabs = [await lesson.phone(script=FORBIDDEN_SOCKETS)]
    await lesson.start()
    for _ in range(6):
        tabs.append(Handset(await tabs[0].page.context.new_page()))
        await tabs[-1].page.add_init_script(FORBIDDEN_SOCKETS)
        await tabs[-1].page.goto(tabs[0].page.url)
    await tabs[0].vote("LEFT")
    for tab in tabs:
        await tab.counted("LEFT")


async def test_counted_appears_only_once_the_vote_is_acknowledged(new_class, wifi):
    lesson = await new_class()
    phone = await lesson.phone(wifi.url)
    await lesson.start()
    await phone.shows("Round 1")
    await phone.page.route("**/poll/*", lambda route: route.abort())
    wifi.upgrades = "refused"
    wifi.silence_sockets()
    await phone.tap("RIGHT")
    await expect(phone.news).to_have_text("Sending RIGHT…")
    await expect(phone.news).to_contain_text("No connection")
    await phone.page.unroute("**/poll/*")
    await phone.page.evaluate(ONLINE)
    await phone.counted("RIGHT")
    assert (await lesson.close(1))["right"] == 1


async def test_the_heartbeat_notices_a_dead_socket_and_the_missed_messages_heal(new_class, wifi):
    lesson = await new_class()
    phone = await lesson.phone(wifi.url)
    wifi.silence_sockets()
    await lesson.start()
    await phone.vote("LEFT")


@pytest.mark.parametrize("event", [AWAKE, ONLINE], ids=["waking", "network"])
async def test_a_phone_catches_up_on_waking_and_on_a_change_of_network(new_class, wifi, event):
    lesson = await new_class(hidden=True)
    phone = await lesson.phone(wifi.url, script=NO_HEARTBEAT)
    await lesson.start()
    await phone.vote("LEFT")
    wifi.silence_sockets()
    for round in (1, 2):
        await lesson.hands(round, "RIGHT")
        await lesson.open(round + 1)
    await phone.page.evaluate(event)
    await phone.shows("Round 3 of 48", "You fooled it 0 times of 1", "Seal checked")
    await phone.vote("RIGHT")


async def test_a_vote_tapped_offline_is_sent_again_while_its_round_is_open(new_class, wifi):
    lesson = await new_class()
    phone = await lesson.phone(wifi.url)
    await lesson.start()
    await phone.shows("Round 1")
    await go_offline(wifi, phone)
    await phone.tap("LEFT")
    await phone.tap("RIGHT")
    await expect(phone.news).to_contain_text("waiting to be sent")
    address = phone.page.url
    await phone.page.goto("about:blank")
    wifi.switch_on()
    await phone.page.goto(address)
    await phone.counted("RIGHT")
    result = await lesson.close(1)
    assert (result["left"], result["right"]) == (0, 1)
    await eventually(lambda: wifi.sockets)


async def test_a_vote_tapped_offline_is_dropped_once_its_round_has_closed_and_the_student_is_told(new_class, wifi):
    lesson = await new_class()
    phone = await lesson.phone(wifi.url)
    await lesson.start()
    await phone.vote("LEFT")
    await go_offline(wifi, phone)
    await phone.tap("RIGHT")
    await lesson.close(1)
    await lesson.open(2)
    await come_back(wifi, phone)
    await expect(phone.page.get_by_role("alert")).to_have_text(
        "Your RIGHT in round 1 was too late, and not counted. Your earlier vote stood."
    )
    await expect(phone.news).to_have_text("Paused. You can still vote.")
    result = await lesson.hands(2, "LEFT")
    assert (result["left"], result["right"]) == (0, 0)
    await phone.shows("A show of hands chose")


async def test_a_phone_comes_back_by_itself_after_the_server_is_killed_and_its_vote_stands(new_class, start_server):
    lesson = await new_class(start_server())
    phone = await lesson.phone()
    await lesson.start()
    await phone.vote("RIGHT")
    lesson.server.kill()
    await expect(phone.news).to_contain_text("No connection")
    lesson.server.start()
    await phone.counted("RIGHT")


async def test_while_the_store_is_away_a_phone_says_so_and_its_vote_is_counted_afterwards(
    new_class, start_server, redis_server
):
    lesson = await new_class(start_server(redis=redis_server))
    phone = await lesson.phone()
    await lesson.start()
    await phone.shows("Round 1", "Paused")
    redis_server.kill()
    await phone.tap("RIGHT")
    await expect(phone.news).to_contain_text("cannot save votes")
    redis_server.start()
    await phone.counted("RIGHT")
    assert (await lesson.close(1))["right"] == 1


async def test_everything_works_under_a_prefix_and_https_behind_nginx(new_class, pages, cleanup, tmp_path):
    nginx = Nginx(tmp_path / "nginx")
    public = f"https://{HOST}:{nginx.port}/majority"
    nginx.upstream = cleanup.enter_context(Server(tmp_path / "server", "--public-url", public))
    cleanup.enter_context(nginx)
    lesson = await new_class(nginx.upstream, rounds=1)
    page = await pages.phone(ignore_https_errors=True)
    phone, sockets, responses = Handset(page), [], []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.context.on("response", lambda response: responses.append((response.url, response.status)))

    await page.goto(public)
    await page.get_by_label("The code").fill(lesson.code)
    await page.keyboard.press("Enter")
    await phone.seated()
    blocked = await lesson.phone(public, ignore_https_errors=True, script=NO_SOCKETS)
    await lesson.start()
    await phone.vote("RIGHT")
    await blocked.vote("RIGHT")
    assert (await lesson.close(1))["right"] == 2
    async with page.expect_popup() as opened:
        await page.get_by_role("link", name="Watch the replay").click()
    await expect((await opened.value).get_by_text("Weighted Majority").first).to_be_visible()
    for path in (f"teach#once={nginx.upstream.sign_in_code()}", "teach?again"):
        await page.goto(f"{public}/{path}")
        await expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    for path in ("play", f"remote/{lesson.code}"):
        await page.goto(f"{public}/{path}")

    assert sockets[0] == f"wss://{HOST}:{nginx.port}/majority/ws/{lesson.code}"
    await eventually(lambda: " 101 " in (nginx.folder / "access.log").read_text())
    answered = [(re.sub(r"//[^/@]*@", "//", url), status) for url, status in responses]  # one holds a password
    assert [(url, status) for url, status in answered if status >= 400 or not url.startswith(public)] == []
