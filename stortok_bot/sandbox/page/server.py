"""Serves the page, and carries out what its visitor does."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError

from stortok_bot.sandbox import Chat, Message
from stortok_bot.sandbox.errors import Json
from stortok_bot.sandbox.page.scene import Language, Scene

SkipClock = Callable[[], Awaitable[float | None]]

_STATIC = Path(__file__).with_name("static")
_LOCAL_HOSTS = ("127.0.0.1", "localhost")
_POLL_SECONDS = 25
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # File ids start again with each run.
    "Cache-Control": "no-cache",
}


class Action(BaseModel):
    """The body of any request to act. Each action reads the fields that it needs."""

    player: int | None = None
    chat: int | None = None
    message: int | None = None
    text: str = ""
    language: Language = "en"


class Page:
    """`skip_clock` moves to the next deadline, and gives the seconds skipped or None."""

    def __init__(self, scene: Scene, skip_clock: SkipClock) -> None:
        self._scene = scene
        self._skip_clock = skip_clock
        self._actions = {
            "say": self._say,
            "tap": self._tap,
            "open": self._open,
            "set-language": self._set_language,
            "add-player": self._add_player,
            "skip": self._skip,
        }

    def application(self) -> web.Application:
        application = web.Application(middlewares=[_only_from_this_page])
        application.on_response_prepare.append(_add_headers)
        application.router.add_get("/", self._index)
        application.router.add_get("/scene", self._watch)
        application.router.add_get("/files/{id}", self._file)
        application.router.add_post("/do/{action}", self._act)
        application.router.add_static("/static", _STATIC)
        return application

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _watch(self, request: web.Request) -> web.Response:
        """Answer once the scene differs from the revision that the page has seen."""
        world, seen = self._scene.sandbox.world, request.query.get("seen")
        with suppress(TimeoutError):
            await world.until(lambda: str(world.revision) != seen, _POLL_SECONDS)
        return web.json_response(self._scene.as_json())

    async def _file(self, request: web.Request) -> web.Response:
        file = self._scene.sandbox.world.files.by_id.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound(text="There is no such file")
        if file.kind == "photo":
            kind = "png" if file.data.startswith(b"\x89PNG") else "jpeg"
            return web.Response(body=file.data, content_type=f"image/{kind}")
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.data, headers={"Content-Disposition": disposition})

    async def _act(self, request: web.Request) -> web.Response:
        carry_out = self._actions.get(request.match_info["action"])
        if carry_out is None:
            raise web.HTTPNotFound(text="There is no such action")
        try:
            result = await carry_out(Action.model_validate_json(await request.read()))
        except ValidationError as error:
            fault = error.errors()[0]
            place = fault["loc"][0] if fault["loc"] else "body"
            raise web.HTTPBadRequest(text=f"{place}: {fault['msg']}") from None
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer") from None
        return web.json_response(result)

    async def _say(self, action: Action) -> Json:
        player = self._scene.player(action.player)
        chat = self._scene.chat(player, action.chat)
        reply_to = _message(chat, action.message) if action.message else None
        return {"message": player.say(action.text, chat, reply_to=reply_to).id}

    async def _tap(self, action: Action) -> Json:
        player = self._scene.player(action.player)
        message = _message(self._scene.chat(player, action.chat), action.message)
        # The page may lag behind an edit, so it sends the data that it showed, as a phone does.
        answer = await player.forge(message, action.text)
        return {"text": answer.text, "alert": answer.alert, "url": answer.url}

    async def _open(self, action: Action) -> Json:
        self._scene.player(action.player).open(action.text)
        return {}

    async def _set_language(self, action: Action) -> Json:
        self._scene.player(action.player).language = action.language
        self._scene.sandbox.world.changed()
        return {}

    async def _add_player(self, action: Action) -> Json:
        return {"player": self._scene.add_player().id}

    async def _skip(self, action: Action) -> Json:
        seconds = await self._skip_clock()
        self._scene.sandbox.world.changed()
        return {"seconds": seconds}


def _message(chat: Chat, message_id: int | None) -> Message:
    if message_id not in chat.by_id:
        raise ValueError("That message is gone")
    return chat.by_id[message_id]


@web.middleware
async def _only_from_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep out other sites, whether they post here or point a name of theirs at 127.0.0.1."""
    own_origin = f"http://{request.host}"
    is_local = request.host.partition(":")[0] in _LOCAL_HOSTS
    if not is_local or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="The demo answers only its own page, at 127.0.0.1")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
