import pytest

from bot.conversation.feedback import says_it_is_fixed


@pytest.mark.parametrize(
    "body", ["That fixed it, thanks!", "Thanks.\nIt works now", "The steps worked.", "已解决，谢谢"]
)
def test_a_plain_success_counts(body):
    assert says_it_is_fixed(body)


@pytest.mark.parametrize(
    "body",
    [
        "That didn't fix it",
        "It worked yesterday",
        "Is it fixed now?",
        "> That fixed it",
        "It worked, but crashed",
        "没解决了",
    ],
)
def test_doubt_and_quotation_do_not(body):
    assert not says_it_is_fixed(body)
