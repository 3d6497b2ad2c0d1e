"""The words that people write in and around rows. A language is one more entry in `LANGUAGES`.

Spellings are parted by commas, and "right/correct place" stands for both of its phrases. Letter
case does not matter, and the longest spelling wins. All languages are read at once, so a spelling
may have only one meaning among them. The words of a score itself are in `game/score_words.py`.
"""

from enum import StrEnum

from bullscows.game.score_words import ARTICLES, COUNTS, NAMES, NOTHING


class Kind(StrEnum):
    """What a token is. Each is one character, so that the shape of a line is a short string."""

    BULL = "b"
    COW = "c"
    EITHER = "e"  # B is a bull in 1b2c and a cow in 1A2B, so its partner decides.
    PLACED = "p"  # A bull, in a riddle's words.
    MISPLACED = "q"
    RIGHT = "r"  # With no word of the place.
    WRONG = "w"
    COUNT = "n"
    TWO_FIGURES = "N"
    NOTHING = "z"
    ALL = "a"
    ARTICLE = "i"  # It counts one in "a cow".
    JOINT = "&"  # Spanish y is "and" within a score, and may be a yellow peg elsewhere.
    STUD = "S"
    RING = "O"
    WIN = "W"
    DOUBT = "!"

    GUESS = "G"
    GUESS_OR_SCORE = "g"  # Such as four coloured discs, or 12 where codes have two places.
    GUESS_OR_WORD = "v"  # Such as RRYX, or "copy".

    GUESS_NAME = "k"  # It heads the column of guesses, and may have a number: "Guess 3".
    TURN = "t"  # It announces a guess too.
    SECRET = "s"
    NUMBERED = "h"  # The number after it is no score: "Class 7B".
    COUNTED = "u"  # Nor is the number before it: "9 tries".
    MONTH = "m"
    TOTAL = "x"
    ASIDE = "#"  # One of those words with its number, a time, or the number of a row.
    SCORE = "f"  # It announces a score.
    PLAIN = "."  # It changes nothing.
    GAP = " "
    COMMENT = "/"
    BULLET = "*"
    UNKNOWN_WORD = "?"
    UNKNOWN_SIGN = "%"


# A number's words are listed under the number.
Words = dict[Kind | int, str]

_BULLS, _COWS = ({name for pair in NAMES for name in pair[side]} for side in (0, 1))

NOTATIONS: Words = {
    Kind.BULL: "/".join(sorted(_BULLS - _COWS)),
    Kind.COW: "/".join(sorted(_COWS - _BULLS)),
    Kind.EITHER: "/".join(sorted(_BULLS & _COWS)),
    Kind.NOTHING: "/".join(NOTHING),
    Kind.ARTICLE: "/".join(ARTICLES),
    **{count: "/".join(words) for count, words in enumerate(COUNTS)},
    Kind.STUD: "●, ⚫, ⬤, ⬛",
    Kind.RING: "○, ◯, ⚪, ⬜",
}

ENGLISH: Words = {
    Kind.PLACED: """exact, in place/position, its/their place/places/position/positions/spot,
        right/correct/proper place/places/position/positions/spot/spots/order,
        well/rightly/correctly/properly placed/positioned, placed well/right/correctly""",
    Kind.MISPLACED: """misplaced, out of place/position/order, not in place/position,
        wrong/incorrect/different place/places/position/positions/spot/spots/order,
        wrong/wrongly/incorrectly/badly placed/positioned, placed wrong/wrongly/incorrectly,
        not well/correctly placed/positioned, not in its/their place/places/position,
        not in the/its/their right/correct place/places/position/positions/spot/spots/order""",
    Kind.RIGHT: "right, correct, match/matches",
    Kind.WRONG: "wrong, incorrect",
    Kind.NOTHING: "neither",
    Kind.ALL: "all",
    Kind.WIN: "win, won, solved, congratulations",
    Kind.DOUBT: """not, isn't/aren't/wasn't/weren't/doesn't/didn't, or, if, maybe, perhaps,
        probably, least, most, more, fewer""",
    Kind.GUESS_NAME: "guess/guessed, code",
    Kind.TURN: "try/tried, attempt, turn, move, clue, hint, row",
    Kind.SECRET: "secret, secret code, solution, answer, picks/picked, code/number/it is/was",
    Kind.NUMBERED: """game, round, player, class, year, group, room, page, week, lesson, level,
        puzzle, set, form, homework, bullscows, from, between""",
    Kind.COUNTED: """guesses, tries, attempts, turns, moves, clues, hints, codes, seconds, minutes,
        left, possible, possibilities, candidates, more guesses/tries, st/nd/rd/th""",
    Kind.MONTH: """january/february/march/april/may/june/july/august/september/october/november,
        december, jan/feb/mar/apr/jun/jul/aug/sep/sept/oct/nov/dec""",
    Kind.TOTAL: "total/totals, sum, average",
    Kind.SCORE: "score/scores/scored, result/results, feedback, reply, response, grade",
    Kind.PLAIN: """and, but, also, only, both, the, that/this/there, it/its, it's/that's/there's,
        they/them, is/are/was/were, has/had/have, of/in/at/with/for/to, which, I/me/my/we/you/your,
        got/get/gets, gave/give/gives, said/says, took, how many, number/numbers, digit/digits,
        colour/colours/color/colors, peg/pegs, symbol/symbols, enter, type, please, go, next,
        then, again, first/second/third/last, good, luck, end, out of""",
}

KOREAN: Words = {
    Kind.WIN: "홈런, 정답입니다, 승리",
    Kind.DOUBT: "또는, 아니면, 아님, 아마, 이상, 이하",
    Kind.GUESS_NAME: "추측, 입력, 입력값",
    Kind.TURN: "시도, 회차, 차례, 숫자",
    Kind.SECRET: "정답, 비밀 숫자, 정답 숫자",
    Kind.NUMBERED: "게임, 라운드",
    Kind.COUNTED: "번째, 회, 개의 숫자",
    Kind.TOTAL: "합계",
    Kind.SCORE: "결과, 점수, 판정, 힌트",
    Kind.PLAIN: "개/개의/개수, 은/는/이/가/을/를/와/과, 그리고, 입니다, 입력해주세요/입력하세요",
}

CHINESE: Words = {
    Kind.WIN: "猜对了/猜對了/答对了/答對了, 恭喜",
    Kind.DOUBT: "或, 不是, 可能, 至少, 最多",
    Kind.GUESS_NAME: "猜测/猜測, 输入/輸入",
    Kind.TURN: "猜, 次数/次數, 回合",
    Kind.SECRET: "答案, 谜底/謎底",
    Kind.NUMBERED: "第",
    Kind.TOTAL: "合计, 总计/總計",
    Kind.SCORE: "结果, 得分, 提示",
    Kind.PLAIN: "个/個, 次, 和, 是, 的, 我, 你, 请/請, 数/數, 数字/數字",
}

JAPANESE: Words = {
    Kind.WIN: "正解です, おめでとう, クリア",
    Kind.DOUBT: "または, ではない, たぶん, 以上, 以下",
    Kind.GUESS_NAME: "予想, 推測, 入力, コール",
    Kind.TURN: "ターン, 回数",
    Kind.SECRET: "正解, 答え",
    Kind.COUNTED: "回目, 手目",
    Kind.TOTAL: "合計",
    Kind.SCORE: "結果, 判定, スコア",
    Kind.PLAIN: "つ, と, は, が, の, を, です, アンド",
}

SPANISH: Words = {
    Kind.JOINT: "y",
    Kind.WIN: "ganaste, felicidades, felicitaciones",
    Kind.DOUBT: "quizá/quizás/quiza/quizas, tal vez, menos, más",
    Kind.GUESS_NAME: "jugada, código/codigo",
    Kind.TURN: "intento, turno, número/numero",
    Kind.SECRET: "secreto, número/numero/código/codigo secreto/era, solución/solucion",
    Kind.NUMBERED: "partida, juego, ronda",
    Kind.COUNTED: "intentos",
    Kind.SCORE: "resultado, puntuación/puntuacion, puntaje, pista",
    Kind.PLAIN: "tiene/tienes, hay, es, el/la, de, con, tu/mi",
    0: "ni, ni un/una",
}

RUSSIAN: Words = {
    Kind.WIN: "победа, угадал/угадала/угадали, поздравляем/поздравляю",
    Kind.DOUBT: "не, или, может, больше, меньше",
    Kind.GUESS_NAME: "догадка, вариант, предположение",
    Kind.TURN: "ход, попытка, число",
    Kind.SECRET: "ответ, загадано, загаданное число",
    Kind.NUMBERED: "игра, раунд",
    Kind.COUNTED: "попыток, ходов",
    Kind.TOTAL: "итого",
    Kind.SCORE: "результат, счёт/счет",
    Kind.PLAIN: "и, ваш/ваша/ваше, введите, количество",
    0: "ни одного/одной",
}

LANGUAGES: dict[str, Words] = {
    "any": NOTATIONS,
    "en": ENGLISH,
    "ko": KOREAN,
    "zh": CHINESE,
    "ja": JAPANESE,
    "es": SPANISH,
    "ru": RUSSIAN,
}

# The letters beside which B is a cow, and the languages in which it is never anything else.
BESIDE_A_COW_B = {name for bulls, cows in NAMES if "b" in cows for name in bulls}
ONLY_COW_B = {"ko", "zh", "ja"}

# In the order of `rules.COLOURS`. Here languages may differ: 青 is blue in one and teal in another.
COLOUR_NAMES = {
    "ko": """빨강/빨간색/빨간/빨, 노랑/노란색/노란/노, 초록/초록색/녹색/초, 파랑/파란색/파란/파,
        보라/보라색/보, 주황/주황색/주, 하양/하얀색/흰색/흰, 청록/청록색, 검정/검은색/검정색/검,
        자홍/자홍색/자주/자주색/마젠타""",
    "ja": """赤/赤色/あか/レッド, 黄/黄色/きいろ/イエロー, 緑/緑色/みどり/グリーン,
        青/青色/あお/ブルー, 紫/紫色/むらさき/パープル, 橙/橙色/だいだい/オレンジ/オレンジ色,
        白/白色/しろ/ホワイト, 青緑/青緑色/ティール, 黒/黒色/くろ/ブラック, 赤紫/赤紫色/マゼンタ""",
    "zh": """红/红色/紅/紅色, 黄/黄色/黃/黃色, 绿/绿色/綠/綠色, 蓝/蓝色/藍/藍色, 紫/紫色,
        橙/橙色/橘/橘色, 白/白色, 青/青色/青绿/青綠/蓝绿/藍綠/青绿色/青綠色/蓝绿色/藍綠色, 黑/黑色,
        品红/品紅/洋红/洋紅/品红色/品紅色/洋红色/洋紅色""",
    "es": """rojo/roja, amarillo/amarilla, verde, azul, morado/morada/violeta/púrpura/purpura,
        naranja/anaranjado, blanco/blanca, turquesa, negro/negra, magenta/fucsia""",
    "ru": """красный/красная, жёлтый/желтый/жёлтая/желтая, зелёный/зеленый/зелёная/зеленая,
        синий/синяя, фиолетовый/фиолетовая, оранжевый/оранжевая, белый/белая, бирюзовый/бирюзовая,
        чёрный/черный/чёрная/черная, пурпурный/пурпурная/малиновый/малиновая""",
}

# Coloured discs and squares, as they are sent in messages.
PICTURES = dict(zip("🔴🟡🟢🔵🟣🟠⚪⚫🟥🟨🟩🟦🟪🟧⬜⬛", "RYGBPOWK" * 2, strict=True))
