"""What Streamlit knows of a new tab."""

from datetime import timedelta
from urllib.parse import urlencode, urlsplit

import streamlit as st

from trainer.app.runtime.visit import Tab
from trainer.app.server.config import base_path
from trainer.app.server.middleware import COOKIE, is_proxied
from trainer.core.token import is_token


def first_request() -> Tab:
    """Its token is empty if no cookie came along."""
    headers, token = st.context.headers, st.context.cookies.get(COOKIE, "")
    page = urlsplit(st.context.url or "").path.removeprefix(base_path()).rpartition("/")[2]
    query = urlencode(st.query_params.to_dict(), safe=":,")
    return Tab(
        token if is_token(token) else "",
        f"/{page}?{query}".rstrip("?"),
        headers.get("accept-language", ""),
        st.context.ip_address or "",
        headers.get("origin", "") + base_path(),
        utc_offset=timedelta(minutes=-max(-840, min(840, st.context.timezone_offset or 0))),
        is_proxied=is_proxied(headers) or not token,  # a hosting service drops the cookie
    )
