"""From the phone's form to the gradebook that the teacher downloads."""

from playwright.async_api import expect

from tests.support.browser import assert_accessible
from tests.support.gradebooks import MOODLE
from tests.support.projector import button, teacher_link
from tests.support.waiting import eventually


async def test_a_student_skips_and_adds_an_id_later_and_the_teacher_accepts_its_near_miss(server, pages, new_class):
    room = await new_class(rounds=1, student_ids=True)
    phone = await room.phone()
    await button(phone.page, "Skip").click()
    await phone.page.reload()
    await room.seal()
    await phone.tap("LEFT")
    await room.teacher.expect("finished")
    await button(phone.page, "Add your ID, for credit").click()
    await phone.page.get_by_label("Student number or e-mail address").fill("12345")
    await assert_accessible(phone.page)
    await button(phone.page, "Save").click()
    await phone.shows("Your ID for credit: 12345")

    without_ids = server.create_room()["code"]
    await eventually(lambda: server.get(f"/api/rooms/{room.code}", token=server.teacher_key).json()["student_ids"])
    page = await pages.projector(teacher_link(server))
    await page.get_by_role("link", name=f"Resume {without_ids}").first.wait_for()
    await expect(page.get_by_role("link", name=f"Credit for {without_ids}")).to_have_count(0)
    await page.get_by_role("link", name=f"Credit for {room.code}").click()
    file = {"name": "grades.csv", "mimeType": "text/csv", "buffer": MOODLE.encode()}
    await page.get_by_label("Drop your gradebook here").set_input_files(file)
    await expect(page.get_by_role("status")).to_contain_text("Points for 0 of 3 students")
    await page.get_by_role("button", name="Student First").click()
    await expect(page.get_by_role("status")).to_contain_text("Points for 1 of 3 students")
    await assert_accessible(page)
    await page.get_by_label("Points", exact=True).fill("2.5")
    async with page.expect_download() as download:
        await button(page, "Download the gradebook").click()
    assert (await download.value).suggested_filename.endswith(f"-credit-{room.code}.csv")
    lines = (await (await download.value).path()).read_text(encoding="utf-8").splitlines()
    assert [line.rpartition(",")[2] for line in lines[1:]] == ["2.5", "0", "0"]
