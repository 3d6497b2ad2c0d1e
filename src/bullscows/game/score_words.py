"""What people call bulls and cows. The assistant and the judge both read scores by these words."""

# Each way of naming a score: the spellings for bulls, and those for cows. B is on both sides.
NAMES = [
    (bulls.split(), cows.split())
    for bulls, cows in (
        ("bull bulls", "cow cows"),
        ("black blacks", "white whites"),
        ("strike strikes", "ball balls"),
        ("hit hits eat", "blow blows bite"),
        ("🐂", "🐄 🐮"),
        ("스트라이크 스트 스", "볼"),
        ("公牛", "母牛 奶牛 乳牛"),
        ("ヒット イート ストライク", "ブロー ブロウ バイト ボール"),
        ("fija fijas", "pica picas"),
        ("toro toros", "vaca vacas"),
        ("бык быка быков быки", "корова коровы коров корову"),
        ("b", "c w"),
        ("a s h", "b"),
        ("f", "p"),
        ("б", "к"),
    )
]

# A whole score, of no bulls and no cows.
NOTHING = [
    "none",
    "nothing",
    "out",
    "낫싱",
    "낫씽",
    "나싱",
    "나씽",
    "아웃",
    "アウト",
    "nada",
    "ничего",
]

# Each count from 0 up, in words.
COUNTS = [
    words.split()
    for words in (
        "no zero cero sin ningún ningun ninguna ninguno ноль нет",
        "one uno один одна одну",
        "two dos два две",
        "three tres три",
        "four cuatro четыре",
        "five cinco пять",
        "six seis шесть",
        "seven siete семь",
        "eight ocho восемь",
    )
]
# These count one only before a name, as in "a cow".
ARTICLES = ["a", "an", "un", "una"]
