"""What pupils' games say at the end, in each language. A line has # in place of each number.

These are used only where comparing cannot decide: on a line that wins and losses both print. All
are tried, since a program need not be in the language of its page.
"""

import re
from typing import NamedTuple


class _Phrases(NamedTuple):
    # That the player has lost. Before a number it is only a tally, as in "You lost: 0".
    lost: str
    # That is bad news if the number follows, as in "Sorry, it was 1234".
    regret: str
    run_out: str
    # Neither is good or bad news: "Game over", and the words before and after the number.
    over: str
    telling: str
    told: str = ""


_PHRASES = (
    _Phrases(
        lost=r"\byou('ve| have)? (loo?se|lost|failed)\b",
        regret=r"\b(sorry|too bad)",
        run_out=r"\b(ran|run|'re|are|^) ?out of (guess|goes|tries|attempts|turns|lives)",
        over="game over",
        telling=r"(it|(\w+ ){0,3}(number|code|answer|secret))?( was| is)?",
    ),
    _Phrases(
        lost=r"\b(졌|지셨)(습니다|어|네)|(패배|실패)(했|하셨|하였|입니다|!)",
        regret="아쉽|아쉬워|아깝|안타깝",
        run_out="(기회|횟수)[를가] ?(모두|다) ?(썼|쓰셨|사용했|소진|끝났)",
        over="게임 ?(종료|끝|오버)",
        telling="((비밀|숨긴|숨겨진|컴퓨터의?|제|내) ?)?(정답|답|숫자|번호|수)[은는]?",
        told="이?[었였](습니다|어요?|다)|입니다|이에요|예요|이?야",
    ),
    _Phrases(
        lost="[你您][输輸]了|([你您]|挑[战戰]|游戏|遊戲)失[败敗]",
        regret="[遗遺]憾|可惜|抱歉",
        run_out="([机機][会會]|次[数數])(已[经經]?)?用[完光尽盡]",
        over="(游戏|遊戲)[结結]束",
        telling="(正[确確]|秘密|神秘|[隐隱]藏|[这這][个個]|我)?的?(答案|[数數]字|[谜謎]底|密[码碼])[是为為]?",
    ),
    _Phrases(
        lost="(あなた|きみ|君)の(負け|まけ)|(負け|まけ|失敗)(です|ました|でした)|^(残念|ざんねん)\\W*$",
        regret="残念|ざんねん|おしい|惜しい",
        run_out="回数切れ|(チャンス|回数)(を使い切|がなくな)",
        over="ゲーム(終了|オーバー)",
        telling="(秘密の|ひみつの)?(正解|せいかい|答え|こたえ|数字|数)は?",
        told="でした|です|だよ|だったよ?",
    ),
    _Phrases(
        lost=r"\b(perdiste|has perdido|pierdes|fallaste|has fallado)\b",
        regret=r"\b(lo siento|lástima|qué pena)",
        run_out=r"\b(acabaron|agotaron|acabado|agotado) (los|tus) intentos|\bsin intentos",
        over="fin del juego|juego terminado",
        telling="((el|la|mi) )?(n[úu]mero|c[óo]digo|respuesta|soluci[óo]n|secreto)?"
        "( (secret|ocult|correct)[oa])? ?(era|es|fue)?",
    ),
    _Phrases(
        lost=r"\b((ты|вы) проиграл[аи]?|поражение|проигрыш)\b",
        regret=r"\b(увы|жаль|к сожалению)",
        run_out=r"\bпопытки (за)?кончились|\b(за)?кончились попытки",
        over="игра окончена|конец игры",
        telling="((загаданное|секретное|мо[её]|правильный|я загадала?|было загадано) ?)?"
        "(число|ответ|код|это)?( был[оа]?)?",
    ),
)
_BAD_LUCK = r"\b((bad|hard|better|tough) luck|unlucky|loser|mala suerte|не повезло)"


def says_lost(line: str, has_run_out: bool = False) -> bool:
    """A win on the last guess may truly say that the guesses have run out."""
    signs = [_BAD_LUCK]
    for each in _PHRASES:
        signs += rf"({each.lost})(?!\W*#)", f"({each.regret}).*#"
        signs += [] if has_run_out else [each.run_out]
    return bool(re.search("|".join(signs), line, re.IGNORECASE))


def only_tells_the_number(line: str) -> bool:
    return any(
        re.fullmatch(rf"(?i)\W*+(({each.over})\W*+)?{each.telling}\W*+({each.told})?\W*+", line)
        for each in _PHRASES
    )
