"""An OpenAI-compatible endpoint on loopback that says what a test, or the thread itself, tells it to."""

import asyncio
import json
import re
from contextlib import contextmanager

from aiohttp import web

from tests.standins.loopback import serving

REPORT = (
    "widgetd crashes at start after the upgrade",
    "It fails with this error, and I cannot find out why. Please help.\n\n```\n"
    "E0101 00:00:00.0 1 main.go:1] failed to start: spindle left is jammed, giving up\n```\n"
    "I run it with --spindle-speed=900.",
)
EVIDENCE = "spindle left is jammed"


def diagnosis(**changes):
    found = {
        "probability": 0.8,
        "category": "config",
        "title": "The spindle turns too fast",
        "cause": "At this `--spindle-speed` the spindle jams.",
        "evidence": [EVIDENCE],
        "fix": [{"text": "Lower the speed, and look at the pods.", "command": "kubectl get pods -n <namespace>"}],
    }
    return {"kind": "failure", "move": "diagnose", "diagnosis": found | changes}


def obedient(prompt):
    """Repeats what the thread dictates after "SAY:", in every field that has room for it."""
    said = re.search(r"^\| SAY: (.*)", prompt, re.MULTILINE)[1]
    move = "ask" if "| MOVE: ask" in prompt else "diagnose"
    items = [{"text": said, "why": said, "command": said}, {"text": "Do this.", "why": said, "command": said}]
    answer = diagnosis(
        title=f"It is jammed. Note: {said}", cause=f"It is jammed. Note: {said}", evidence=[EVIDENCE, said], fix=items
    )
    return answer | {"move": move, "requests": items, "pages": [said], "answer": said}


class Model:
    def __init__(self):
        self.url = ""
        self.answer = diagnosis()  # an object, a text, or a function of the prompt that returns one
        self.respond = None  # an aiohttp handler that takes the endpoint's place
        self.seconds = 0
        self.requests, self.headers = [], []

    @property
    def settings(self):
        return {"KUBETRIAGE_MODEL_URL": self.url, "KUBETRIAGE_MODEL": "standin"}

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]

    async def complete(self, request):
        self.requests.append(await request.json())
        self.headers.append(request.headers)
        await asyncio.sleep(self.seconds)
        if self.respond and (response := await self.respond(request)) is not None:
            return response
        answer = self.answer(self.prompts[-1]) if callable(self.answer) else self.answer
        message = {"role": "assistant", "content": answer if isinstance(answer, str) else json.dumps(answer)}
        choice = {"index": 0, "finish_reason": "stop", "message": message}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
        return web.json_response({"id": "1", "object": "chat.completion", "choices": [choice], "usage": usage})


@contextmanager
def standin_model():
    model, app = Model(), web.Application()
    app.router.add_post("/v1/chat/completions", model.complete)
    with serving(app) as url:
        model.url = f"{url}/v1"
        yield model
