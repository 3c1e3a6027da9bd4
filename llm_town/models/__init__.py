"""Language models: the embedded one and any OpenAI-compatible endpoint, behind one `Model`.

Importing this is cheap. The client and the runtime are imported when a model is opened.
"""

from llm_town.models.budget import Budget, BudgetError, Prices, Spent
from llm_town.models.faults import EndpointError, Patience, PromptTooLongError
from llm_town.models.model import Completion, Message, Model, ModelSource, Request
from llm_town.models.names import VOICE, VOICE_DOWNLOAD, is_downloaded, is_large, is_voice, public_name
from llm_town.models.parsing import ReplyError, parse_reply
from llm_town.models.pool import Models

__all__ = [
    "VOICE",
    "VOICE_DOWNLOAD",
    "Budget",
    "BudgetError",
    "Completion",
    "EndpointError",
    "Message",
    "Model",
    "ModelSource",
    "Models",
    "Patience",
    "Prices",
    "PromptTooLongError",
    "ReplyError",
    "Request",
    "Spent",
    "is_downloaded",
    "is_large",
    "is_voice",
    "parse_reply",
    "public_name",
]
