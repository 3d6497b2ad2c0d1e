"""Schemathesis sends made-up requests to every route in our own schema."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize("mode", GenerationMode)
@pytest.mark.wide
def test_no_request_gives_a_server_error(served, visitor, mode, capfd):
    player = visitor()
    duel = player.ok("POST", "/internal/duels", rules={}, opponent="here")["id"]
    real = {
        "game_id": player.play("RRY", mode="colours", level="easy", secret="GBP")["id"],
        "duel_id": duel,
        "room_id": player.ok("POST", "/internal/rooms", rules={}, name="8B")["id"],
        "task": "lesson",
        "number": 1,
        "challenge_id": player.ok("POST", "/internal/challenges", rules={}, secret="1234"),
    }
    player.ok("POST", f"/internal/rooms/{real['room_id']}/pupil", nickname="Otter")
    schema = schemathesis.openapi.from_url(f"{served.url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    tried = set()
    # Deleting comes last, so that the room is there for the others.
    for operation in sorted(operations, key=lambda each: each.method == "delete"):
        has_inputs = operation.body or operation.query
        # A stream never ends, the workshop's fetch would go online, and leaving signs out.
        if operation.path.endswith(("/events", "/workshop", "/leave")) or (
            mode.is_negative and not has_inputs
        ):
            continue

        @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            for name in real.keys() & set(case.path_parameters or ()):
                case.path_parameters[name] = real[name]
            case.call_and_validate(checks=CHECKS, cookies=dict(player.cookies))
            tried.add(case.operation.label)

        send()
    assert len(tried) > 20
    assert "Traceback" not in capfd.readouterr().err
