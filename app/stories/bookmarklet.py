"""The bookmarklet, which sends the page that an editor is reading.

The two tabs talk by `postMessage`, so nothing reaches the server before the editor confirms it.
"""

import json
from urllib.parse import quote

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

SCRIPT = (
    "(()=>{const to=new URL(%s),html=document.documentElement.outerHTML;"
    "to.hash=encodeURIComponent(location.href);"
    "const tab=open(to);"
    "addEventListener('message',e=>{if(e.source===tab)tab.postMessage(html,to.origin)})})()"
)

blueprint = Blueprint("bookmarklet", __name__)


@blueprint.app_template_global()
def bookmarklet_url() -> str:
    return "javascript:" + quote(
        SCRIPT % json.dumps(url_for("bookmarklet.receive", _external=True))
    )


@blueprint.get("/receive")
def receive() -> ResponseReturnValue:
    return render_template("stories/receive.html")
