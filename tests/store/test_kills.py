from tests.killing import kill_while_guessing


def test_every_answered_guess_survives_a_killed_server(home):
    assert kill_while_guessing(home, kills=4) >= 4
