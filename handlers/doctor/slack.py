"""Whether Slack accepts the tokens, and the bot is in its channels."""

from collections.abc import Iterator

from bot.errors import InputError
from bot.jobs.errors import JobError
from handlers.doctor.check import Check
from handlers.settings import Settings
from handlers.slack.api import SlackApi, SlackRefusal
from handlers.slack.channels import load_channels
from handlers.slack.inspection import load_grants

SCOPES = ("commands", "chat:write", "app_mentions:read", "channels:history", "im:history", "files:read")


def check_slack(settings: Settings) -> Iterator[Check]:
    slack = settings.slack
    try:
        channels = load_channels(slack.channels_file, settings.mode).listed
        load_grants(slack.inspect_file)
    except InputError as error:
        yield Check("Slack", "failed", str(error), "Mend that file.")
        return
    if not slack.bot_token:
        if slack.signing_secret or channels:
            yield Check("Slack", "failed", "it has settings, but no credentials", "Set SLACK_BOT_TOKEN.")
        else:
            yield Check("Slack", "off", "no credentials are set")
        return
    api = SlackApi(slack)
    try:
        yield Check("Slack", "ok", f"signed in to {api.identity.url} as {api.identity.user_id}")
    except JobError as error:
        yield Check("Slack", "failed", str(error), "Copy the Bot User OAuth Token again, and check SLACK_API_URL.")
        return
    if api.scopes is not None and (lacking := [scope for scope in SCOPES if scope not in api.scopes]):
        yield Check("Slack", "failed", f"the app lacks {', '.join(lacking)}", "Add the scopes, and reinstall the app.")
    if slack.app_token:
        try:
            SlackApi(slack.model_copy(update={"bot_token": slack.app_token})).call("apps.connections.open")
            yield Check("Socket Mode", "ok", "Slack accepts SLACK_APP_TOKEN")
        except JobError as error:
            found = str(error).removesuffix("; check SLACK_BOT_TOKEN")
            yield Check("Socket Mode", "failed", found, "Make a new SLACK_APP_TOKEN, with the scope connections:write.")
    yield from (_check_channel(api, channel) for channel in channels)


def _check_channel(api: SlackApi, channel: str) -> Check:
    try:
        api.call("conversations.history", channel=channel, limit=1)
    except SlackRefusal as refusal:
        remedy = "Check the id, and /invite the bot there. A private channel also needs the scope groups:history."
        return Check(channel, "failed", str(refusal), remedy)
    except JobError as error:
        return Check(channel, "warning", str(error), "Try again in a minute.")
    return Check(channel, "ok", "the bot is a member")
