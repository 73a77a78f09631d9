"""One chat completion from an OpenAI-compatible endpoint, within a time limit and without retries."""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal

import openai

from bot.model.prompt import Messages
from handlers.settings import ModelSettings

_MAX_ANSWER_TOKENS = 2000
_TUNING: dict[str, Any] = {
    "temperature": 0,
    "max_tokens": _MAX_ANSWER_TOKENS,
    "response_format": {"type": "json_object"},
}


class ModelError(Exception):
    """Its message holds nothing that the endpoint said, since that may repeat the thread or the key."""

    def __init__(self, message: str, result: Literal["failed", "timeout"] = "failed") -> None:
        super().__init__(message)
        self.result = result


@dataclass(frozen=True)
class Completion:
    content: str
    prompt_tokens: int = 0  # 0 if the endpoint does not count them
    answer_tokens: int = 0


class Client:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._tuning = _TUNING

    def complete(self, messages: Messages) -> Completion:
        try:
            # The library's own limit is on each read, which an endpoint that trickles never reaches.
            return asyncio.run(asyncio.wait_for(self._complete(messages), self._settings.seconds))
        except (TimeoutError, openai.APITimeoutError):
            raise ModelError(f"no answer within {self._settings.seconds} seconds", "timeout") from None
        except openai.APIStatusError as error:
            hints = {401: "KUBETRIAGE_MODEL_KEY", 403: "KUBETRIAGE_MODEL_KEY", 400: "KUBETRIAGE_MODEL_PROMPT_TOKENS"}
            hint = (hints | {404: "KUBETRIAGE_MODEL and KUBETRIAGE_MODEL_URL"}).get(error.status_code)
            raise ModelError(
                f"the endpoint answered {error.status_code}" + (f"; check {hint}" if hint else "")
            ) from None
        except openai.APIConnectionError:
            raise ModelError("cannot connect; check KUBETRIAGE_MODEL_URL") from None
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):  # it validates no response
            raise ModelError("the endpoint's answer is no chat completion") from None

    async def _complete(self, messages: Any) -> Completion:
        settings = self._settings
        # All is explicit, so that no OPENAI_ variable that is meant for another program reaches this endpoint.
        async with openai.AsyncOpenAI(
            base_url=settings.url,
            api_key=settings.key or "none",
            max_retries=0,
            default_headers={"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit},  # type: ignore[dict-item]
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        ) as client:
            create, name = client.chat.completions.create, settings.name or ""
            try:
                response = await create(model=name, messages=messages, **self._tuning)
            except openai.BadRequestError:
                if not self._tuning:
                    raise
                # Reasoning models refuse a temperature, and some servers a response format.
                response = await create(model=name, messages=messages)
                self._tuning = {}
        content, usage = response.choices[0].message.content or "", response.usage
        if not isinstance(content, str):
            raise TypeError
        counts = (
            max(0, int(count or 0)) for count in ((usage.prompt_tokens, usage.completion_tokens) if usage else ())
        )
        return Completion(content.replace("\0", "").encode(errors="replace").decode(), *counts)
