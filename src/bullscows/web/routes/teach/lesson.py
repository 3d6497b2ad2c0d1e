"""The lesson's pages to read and print. No model answer is among them."""

from collections.abc import Callable

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bullscows.teach.lesson import lesson_file
from bullscows.web.routes.pages import standalone

router = APIRouter(include_in_schema=False)

PAPERS = {
    "/lesson/handout": "handout.html",
    "/lesson/extra-help": "extra_help.html",
    "/lesson/notes": "teacher.html",
}


def _paper(name: str) -> Callable[[], HTMLResponse]:
    return lambda: standalone(lesson_file(name, "/static/js/lib/paper-page.js"))


for _path, _name in PAPERS.items():
    router.add_api_route(_path, _paper(_name), methods=["GET", "HEAD"])
