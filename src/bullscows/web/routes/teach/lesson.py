"""The lesson's pages to read and print. Those with answers are for teachers alone."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from bullscows.play.classroom.staff import require_staff
from bullscows.teach.lesson import lesson_file, model_answers
from bullscows.web.routes.pages import standalone
from bullscows.web.state import Player, TheServer

router = APIRouter(prefix="/lesson", include_in_schema=False)

_SCRIPT = "/static/js/lib/paper-page.js"


@router.api_route("/handout", methods=["GET", "HEAD"])
def handout() -> HTMLResponse:
    return standalone(lesson_file("handout.html", _SCRIPT))


@router.api_route("/extra-help", methods=["GET", "HEAD"])
def extra_help() -> HTMLResponse:
    return standalone(lesson_file("extra_help.html", _SCRIPT))


@router.api_route("/notes", methods=["GET", "HEAD"])
def notes(server: TheServer, player: Player) -> HTMLResponse:
    require_staff(server.backend, player)
    return standalone(lesson_file("teacher.html", _SCRIPT))


@router.api_route("/answers", methods=["GET", "HEAD"])
def answers(server: TheServer, player: Player) -> HTMLResponse:
    require_staff(server.backend, player)
    return standalone(model_answers(_SCRIPT))
